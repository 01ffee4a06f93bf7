import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { ApiKey, Show } from '../../db/generated/client.ts';
import { authorize, type Caller, type SignedIn } from '../../domain/caller.ts';
import { newId } from '../../domain/ids.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { findSeats } from '../../domain/sales/seat-checks.ts';
import { buildLayout } from '../../domain/seating/layout.ts';
import { showCanceled } from '../../domain/show.ts';
import { seatsOfPlan } from '../catalogue/halls.ts';
import { newCode } from '../codes/fields.ts';
import { whyHidesGiftCard } from '../codes/gift-card-clash.ts';
import { registerSetAsideCode } from '../codes/set-aside-code.ts';
import { anyId, instant, optional } from '../common/fields.ts';
import { someSeatLabels } from '../sales/fields.ts';
import type { Services } from '../services.ts';
import { editShows } from '../writer/edit-shows.ts';
import { announceSeats } from './return-when-due.ts';

const someSeats = z.object({ showId: anyId, seats: someSeatLabels });
const newSetAside = someSeats.extend({
  name: text(100),
  partnerId: optional(anyId),
  code: optional(newCode.toUpperCase()),
  returnsAt: optional(instant),
});

type Terms = Omit<z.output<typeof newSetAside>, 'showId' | 'seats'>;

export async function setAsideSeats(
  services: Services,
  caller: Caller,
  given: z.input<typeof newSetAside>,
): Promise<Show | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(newSetAside, given);
  if (input instanceof Refusal) return input;
  const { showId, seats, ...terms } = input;
  return reassign(services, actor, { showId, seats }, terms);
}

export async function returnSetAsideSeats(
  services: Services,
  caller: Caller,
  given: z.input<typeof someSeats>,
): Promise<Show | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(someSeats, given);
  return input instanceof Refusal ? input : reassign(services, actor, input, null);
}

/** The partners that can sell in a cinema. */
export function listPartners(
  { db }: Services,
  caller: Caller,
  cinemaId: string,
): Promise<ApiKey[]> {
  authorize(caller, 'manage', cinemaId);
  return partnersOf(db, cinemaId);
}

/** Takes seats out of any set-aside, and into a new one unless `terms` is null. */
function reassign(
  services: Services,
  actor: SignedIn,
  { showId, seats }: z.output<typeof someSeats>,
  terms: Terms | null,
): Promise<Show | Refusal> {
  return editShows(services, async (tx, lock, run) => {
    await lock([showId]);
    const now = services.clock.now();
    const show = await tx.show.findUnique({ where: { id: showId } });
    if (!show) return notFound('show');
    authorize(actor, 'manage', show.cinemaId);
    if (show.status === 'CANCELED') return showCanceled();
    const layout = buildLayout(await seatsOfPlan(tx, show.planId));
    const named = findSeats(layout, seats, 'seats');
    if (named instanceof Refusal) return named;
    const problem = terms && (await problemWith(tx, terms, show, now));
    if (problem) return problem;

    const labels = new Set(named.flatMap((seat) => layout.groupOf(seat)).map(({ label }) => label));
    await withdraw(tx, showId, labels);
    if (terms) {
      const data = { ...terms, showId, id: newId(), labels: [...labels], createdAt: now };
      await tx.setAside.create({ data });
      const { name, code } = terms;
      if (code) await registerSetAsideCode(tx, { cinemaId: show.cinemaId, name, code }, now);
    }
    await announceSeats(tx, showId, run);
    return show;
  });
}

async function problemWith(
  tx: Transaction,
  { partnerId, code, returnsAt }: Terms,
  show: Show,
  now: Date,
): Promise<Refusal | null> {
  if ((partnerId === undefined) === (code === undefined)) {
    return new InvalidInput('code', 'give either a partner or a code');
  }
  if (returnsAt && returnsAt <= now) return new InvalidInput('returnsAt', 'must be in the future');
  if (code !== undefined) return whyHidesGiftCard(tx, show.cinemaId, code);
  const isKnown = (await partnersOf(tx, show.cinemaId)).some(({ id }) => id === partnerId);
  return isKnown ? null : new InvalidInput('partnerId', 'must be a partner of this cinema');
}

async function withdraw(tx: Transaction, showId: string, taken: Set<string>): Promise<void> {
  const overlapping = await tx.setAside.findMany({
    where: { showId, labels: { hasSome: [...taken] } },
  });
  for (const { id, labels: before } of overlapping) {
    const where = { showId_id: { showId, id } };
    const labels = before.filter((label) => !taken.has(label));
    if (labels.length > 0) await tx.setAside.update({ where, data: { labels } });
    else await tx.setAside.delete({ where });
  }
}

function partnersOf(db: Transaction, cinemaId: string): Promise<ApiKey[]> {
  return db.apiKey.findMany({
    where: {
      role: 'PARTNER',
      revokedAt: null,
      OR: [{ cinemaIds: { isEmpty: true } }, { cinemaIds: { has: cinemaId } }],
    },
    orderBy: { name: 'asc' },
  });
}
