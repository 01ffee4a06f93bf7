import { z } from 'zod';
import type { Cinema, Movie, PriceList, Prisma } from '../../db/generated/client.ts';
import type { Channel } from '../../domain/caller.ts';
import type { CertificateRule } from '../../domain/certificates.ts';
import { text } from '../../domain/input.ts';
import { lineKey, pricesAt, type LocalStart, type PriceBand } from '../../domain/price-bands.ts';
import type { Price } from '../../domain/price.ts';
import type { PriceTerms } from '../../domain/prices.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { nameKey } from '../../domain/seating/labels.ts';
import { WEEKDAYS } from '../../domain/weekday.ts';
import { clearable, minorUnits, optional, timeOfDay } from '../common/fields.ts';

const MAX_LINES = 200;
const MAX_BANDS = 20;
const CHANNELS: readonly Channel[] = ['ONLINE', 'TILL', 'PARTNER'];

const line = z.object({
  category: text(100),
  ticketType: optional(text(100)).transform((name) => name ?? 'Adult'),
  amount: minorUnits,
  channels: optional(z.array(z.enum(CHANNELS)).min(1, 'must name at least one channel')),
  doorNote: clearable(text(200)),
});
type Line = z.output<typeof line>;

const typedLines = z
  .array(line)
  .min(1, 'must have at least one price')
  .max(MAX_LINES, `must have at most ${MAX_LINES} prices`)
  .superRefine(refuseRepeats);

/** Prices as a person gives them, made into the lines that a show or a price list stores. */
export const priceLines = typedLines.transform((lines) =>
  withChannels(
    lines,
    lines.filter(({ amount }) => amount > 0),
  ),
);

const band = z.object({
  weekdays: z
    .array(z.enum(WEEKDAYS))
    .min(1, 'must name at least one day')
    .transform((given) => WEEKDAYS.filter((day) => given.includes(day))),
  from: optional(timeOfDay).transform((time) => time ?? '00:00'),
  before: optional(timeOfDay).transform((time) => time ?? '00:00'),
  // A band's lines stand beside the list's usual ones, which are taken to be paid.
  prices: typedLines.transform((lines) => withChannels(lines, lines)),
});

export const priceBands = z.array(band).max(MAX_BANDS, `must be at most ${MAX_BANDS}`);

function refuseRepeats(lines: Line[], context: z.RefinementCtx): void {
  const seen = new Set<string>();
  for (const [position, { category, ticketType }] of lines.entries()) {
    const key = lineKey({ category, ticketType });
    if (seen.has(key)) {
      const message = `${category} has two prices for ${ticketType}`;
      context.addIssue({ code: 'custom', path: [position, 'ticketType'], message });
    }
    seen.add(key);
  }
}

/** Anyone would choose a free Carer ticket over a paid one, so only staff sell it by default. */
function withChannels(lines: Line[], paidLines: Line[]): Price[] {
  const paid = new Set(paidLines.map((it) => nameKey(it.category)));
  return lines.map(({ channels, doorNote, ...price }) => {
    const isFreeBesidePaid = price.amount === 0 && paid.has(nameKey(price.category));
    const soldOn = channels ?? (isFreeBesidePaid ? ['TILL'] : CHANNELS);
    return {
      ...price,
      channels: CHANNELS.filter((channel) => soldOn.includes(channel)),
      doorNote: doorNote ?? null,
    };
  });
}

export function pricesOf(row: { readonly prices: Prisma.JsonValue }): Price[] {
  return row.prices as unknown as Price[];
}

export function bandsOf(list: PriceList): PriceBand[] {
  return list.bands as unknown as PriceBand[];
}

/** What a list charges for a show that starts then, before it is fitted to the show's hall. */
export function listPricesAt(list: PriceList, start: LocalStart): Price[] {
  return pricesAt(start, pricesOf(list), bandsOf(list));
}

export function certificateRulesOf(cinema: Cinema): CertificateRule[] {
  return cinema.certificateRules as unknown as CertificateRule[];
}

export function priceTermsOf(
  show: { readonly prices: Prisma.JsonValue },
  cinema: Cinema,
  { certificate }: Pick<Movie, 'certificate'>,
): PriceTerms {
  const certificateRules = certificateRulesOf(cinema);
  return { prices: pricesOf(show), certificate, cinema: { ...cinema, certificateRules } };
}

/**
 * The prices for a hall's categories, spelt as the hall spells them. Lines for other categories
 * are left out, so that one list can serve halls of different kinds.
 */
export function pricesFor(
  categories: readonly string[],
  prices: readonly Price[],
  field: string,
): Price[] | InvalidInput {
  const fitted = prices.flatMap((price) =>
    categories
      .filter((category) => nameKey(category) === nameKey(price.category))
      .map((category) => ({ ...price, category })),
  );
  const unpriced = categories.filter((name) => !fitted.some((price) => price.category === name));
  if (unpriced.length === 0) return fitted;
  return new InvalidInput(field, `there is no price for the ${unpriced.join(' and ')} seats`);
}
