import type { Transaction } from '../../db/database.ts';
import type { Cinema, Hall, PriceList } from '../../db/generated/client.ts';
import { quoted } from '../../domain/import/problems.ts';
import type { LocalStart } from '../../domain/price-bands.ts';
import type { Price } from '../../domain/price.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { nameKey } from '../../domain/seating/labels.ts';
import { wordRefusal } from '../../messages/words.ts';
import { categoriesOf } from '../catalogue/halls.ts';
import { listPricesAt, priceLines, pricesFor } from '../catalogue/price-lines.ts';

export type FullCinema = Cinema & { readonly halls: Hall[]; readonly priceLists: PriceList[] };

/** A show's prices, with the list that they were copied from. */
export interface Pricing {
  readonly prices: Price[];
  readonly priceListId: string | null;
}

/** A price list by its name, one amount for every seat, or the prices that a show already has. */
type PriceChoice = string | number | Pricing | null;

/** A cinema's halls and prices, found by the names that a file uses. A string says why not. */
export class Venue {
  private readonly categories = new Map<string, string[]>();

  constructor(
    private readonly tx: Transaction,
    readonly cinema: FullCinema,
  ) {}

  hall(name: string | null): Hall | string {
    const { halls } = this.cinema;
    const hall = choose(name === null ? halls.filter((it) => !it.isRetired) : halls, name, 'hall');
    return typeof hall !== 'string' && hall.isRetired ? `${hall.name} is retired.` : hall;
  }

  async pricing(planId: string, choice: PriceChoice, start: LocalStart): Promise<Pricing | string> {
    const categories = this.categories.get(planId) ?? (await categoriesOf(this.tx, planId));
    this.categories.set(planId, categories);
    if (typeof choice === 'number') {
      const prices = categories.flatMap((category) =>
        priceLines.parse([{ category, amount: choice }]),
      );
      return { prices, priceListId: null };
    }
    if (typeof choice === 'object' && choice !== null) {
      const prices = pricesFor(categories, choice.prices, "In the show's prices");
      return orWhyNot(prices, choice.priceListId);
    }
    if (choice === null && this.cinema.priceLists.length !== 1) {
      return 'The show needs prices. Add a price or price list column, or choose a price list.';
    }
    const list = choose(this.cinema.priceLists, choice, 'price list');
    if (typeof list === 'string') return list;
    const prices = pricesFor(categories, listPricesAt(list, start), `Price list ${list.name}`);
    return orWhyNot(prices, list.id);
  }
}

/** Finds a hall or a price list by name. With no name, it takes the cinema's only one. */
export function choose<T extends { readonly name: string }>(
  things: readonly T[],
  name: string | null,
  kind: string,
): T | string {
  const found = things.find((thing) =>
    name === null ? things.length === 1 : nameKey(thing.name) === nameKey(name),
  );
  if (found) return found;
  const fault =
    name === null ? `The ${kind} is missing.` : `There is no ${kind} called ${quoted(name)}.`;
  const names = things.slice(0, 30).map((thing) => thing.name);
  return `${fault} The cinema has ${names.sort().join(', ') || 'none yet'}.`;
}

function orWhyNot(prices: Price[] | InvalidInput, priceListId: string | null): Pricing | string {
  return prices instanceof InvalidInput ? `${wordRefusal(prices)}.` : { prices, priceListId };
}
