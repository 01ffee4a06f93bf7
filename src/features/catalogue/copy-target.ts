import type { Transaction } from '../../db/database.ts';
import type { Hall, PriceList, Show } from '../../db/generated/client.ts';
import { addMinutes } from '../../domain/clock.ts';
import { byId } from '../../domain/collections.ts';
import type { LocalStart } from '../../domain/price-bands.ts';
import { Refusal } from '../../domain/refusal.ts';
import { planOfNewShow } from '../unreserved/plans.ts';
import type { ShowRow } from './build-show.ts';
import { LONGEST_SHOW_MINUTES, showInTheWay } from './hall-busy.ts';
import { categoriesOf } from './halls.ts';
import { listPricesAt, pricesFor, pricesOf } from './price-lines.ts';

const DAY_MINUTES = 24 * 60;

type Slot = Pick<Show, 'hallId' | 'startsAt' | 'hallFreeAt'>;

interface Plan {
  readonly planId: string;
  readonly categories: readonly string[];
}

/** The days that shows are copied into. It reads each thing once, however many copies need it. */
export class CopyTarget {
  private readonly plans = new Map<string, Plan | Refusal>();

  private constructor(
    private readonly tx: Transaction,
    private readonly lists: ReadonlyMap<string, PriceList>,
    private readonly taken: readonly Slot[],
  ) {}

  static async load(tx: Transaction, originals: Show[], daysLater: number): Promise<CopyTarget> {
    const starts = originals.map(({ startsAt }) => +addMinutes(startsAt, daysLater * DAY_MINUTES));
    const lists = await tx.priceList.findMany({
      where: { id: { in: originals.flatMap((show) => show.priceListId ?? []) } },
    });
    const taken = await tx.show.findMany({
      where: {
        hallId: { in: [...new Set(originals.map((show) => show.hallId))] },
        status: { not: 'CANCELED' },
        startsAt: {
          gt: addMinutes(new Date(Math.min(...starts)), -LONGEST_SHOW_MINUTES),
          lt: addMinutes(new Date(Math.max(...starts)), LONGEST_SHOW_MINUTES),
        },
      },
      select: { hallId: true, startsAt: true, hallFreeAt: true },
    });
    return new CopyTarget(tx, byId(lists), taken);
  }

  /** The hall's present seats, with the present prices of the show's list, or else its own. */
  async planAndPrices(
    hall: Hall,
    show: Show,
    start: LocalStart,
  ): Promise<Pick<ShowRow, 'planId' | 'prices'> | Refusal> {
    const key = JSON.stringify([hall.id, show.seating, show.capacity]);
    const plan = this.plans.get(key) ?? (await this.planFor(hall, show));
    this.plans.set(key, plan);
    if (plan instanceof Refusal) return plan;
    const list = this.lists.get(show.priceListId ?? '');
    const lines = list ? listPricesAt(list, start) : pricesOf(show);
    const prices = pricesFor(plan.categories, lines, 'prices');
    return prices instanceof Refusal ? prices : { planId: plan.planId, prices };
  }

  /** Asks the database only for the name of a show that is known to be in the way. */
  async showInTheWay(copy: ShowRow): Promise<Refusal | null> {
    const isTaken = this.taken.some(
      ({ hallId, startsAt, hallFreeAt }) =>
        hallId === copy.hallId && startsAt < copy.hallFreeAt && hallFreeAt > copy.startsAt,
    );
    return isTaken ? await showInTheWay(this.tx, copy) : null;
  }

  private async planFor(hall: Hall, show: Show): Promise<Plan | Refusal> {
    const plan = await planOfNewShow(this.tx, hall, show);
    if (plan instanceof Refusal) return plan;
    return { planId: plan.planId, categories: await categoriesOf(this.tx, plan.planId) };
  }
}
