import type { Transaction } from '../../db/database.ts';
import type { Show } from '../../db/generated/client.ts';
import type { Destination } from '../../domain/moves/move-show.ts';
import { partiesIn } from '../../domain/moves/parties.ts';
import type { Price } from '../../domain/price.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { nameKey } from '../../domain/seating/labels.ts';
import { buildLayout, type Layout } from '../../domain/seating/layout.ts';
import type { Seat } from '../../domain/seating/seat.ts';
import { salesCloseAt, showCanceled } from '../../domain/show.ts';
import { commonestCategory, planPlaces, takenPlaces } from '../../domain/unreserved/places.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { timesOf, type ShowRow } from '../catalogue/build-show.ts';
import { hallRetired, seatsOfPlan } from '../catalogue/halls.ts';
import { listPricesAt, pricesFor, pricesOf } from '../catalogue/price-lines.ts';
import { editedMeanwhile } from '../catalogue/revision.ts';
import { startInThePast } from '../catalogue/show-checks.ts';
import { capacityOfHall } from '../unreserved/plans.ts';

interface AskedMove {
  readonly hallId: string;
  readonly startsAt?: Date;
  readonly priceListId?: string;
  readonly expectedRevision?: number;
}

/** A category of the new hall that nobody has priced, and the category whose prices it takes. */
export interface BorrowedPrices {
  readonly category: string;
  readonly from: string;
}

export interface PlannedMove extends Omit<Destination, 'layout' | 'allowSplit'> {
  readonly before: Show;
  /** Its `planId` is still the old one if the show is unreserved, whose plan depends on its sales. */
  readonly show: ShowRow;
  readonly layoutFor: (locked: LockedShow) => Layout;
  readonly borrowed: readonly BorrowedPrices[];
}

/** Checks one show's move, and works out all of it but who sits where. */
export async function planMove(
  tx: Transaction,
  before: Show,
  asked: AskedMove,
  now: Date,
): Promise<PlannedMove | Refusal> {
  const { hallId, startsAt = before.startsAt } = asked;
  const isRetimed = +startsAt !== +before.startsAt;
  const refusal =
    whyNotMovable(before, now) ??
    editedMeanwhile(before, asked.expectedRevision) ??
    (isRetimed ? startInThePast(startsAt, now) : null);
  if (refusal) return refusal;
  const hall = await tx.hall.findUnique({
    where: { id: hallId, cinemaId: before.cinemaId },
    include: { cinema: true, blocks: { orderBy: { label: 'asc' } } },
  });
  if (!hall) return notFound('hallInCinema');
  const retired = (isRetimed || hallId !== before.hallId) && hallRetired(hall);
  if (retired) return retired;
  const movie = await tx.movie.findUniqueOrThrow({ where: { id: before.movieId } });
  const show = {
    ...before,
    ...(isRetimed && timesOf(startsAt, hall.cinema, movie)),
    hallId,
    prices: pricesOf(before),
  };
  if (show.salesOpenAt && show.salesOpenAt >= salesCloseAt(show, 'TILL')) {
    return new InvalidInput('startsAt', 'would end the show before its sales open');
  }
  const move = { before, startsAt, hallBlocks: hall.blocks, isOtherHall: hallId !== before.hallId };
  const oldSeats = await seatsOfPlan(tx, before.planId);

  if (before.seating === 'UNRESERVED') {
    const most = await capacityOfHall(tx, hall);
    if (most.ordinary === 0) return new InvalidInput('hallId', 'has no ordinary seat in use');
    const capacity = before.capacity && Math.min(before.capacity, most.ordinary);
    const places = {
      ordinary: capacity ?? most.ordinary,
      spaces: most.spaces,
      category: commonestCategory(oldSeats),
    };
    const layoutFor = (locked: LockedShow): Layout => {
      const claimed = partiesIn(locked).flatMap((party) => party.seats);
      return buildLayout(planPlaces(places, [...claimed, ...takenPlaces(locked).blocked]));
    };
    return { ...move, show: { ...show, capacity }, prices: show.prices, layoutFor, borrowed: [] };
  }

  const layout = buildLayout(await seatsOfPlan(tx, hall.planId));
  const priced = await pricesIn(tx, show, oldSeats, layout, asked.priceListId);
  if (priced instanceof Refusal) return priced;
  return {
    ...move,
    ...priced,
    show: { ...show, planId: hall.planId, prices: priced.prices },
    layoutFor: () => layout,
  };
}

function whyNotMovable(show: Show, now: Date): Refusal | null {
  if (show.status === 'CANCELED') return showCanceled();
  return show.endsAt <= now ? new InvalidInput('showId', 'the show is over') : null;
}

/**
 * The show keeps its prices. A category that is new to it takes those of the price list that is
 * named, or else of its own. Failing that, so that a broken projector need not wait for a price, it
 * takes those of most of the seats that the show had.
 */
async function pricesIn(
  tx: Transaction,
  show: ShowRow,
  oldSeats: readonly Seat[],
  layout: Layout,
  priceListId: string | undefined,
): Promise<{ prices: Price[]; borrowed: BorrowedPrices[] } | Refusal> {
  const id = priceListId ?? show.priceListId;
  const list = id && (await tx.priceList.findUnique({ where: { id, cinemaId: show.cinemaId } }));
  if (!list && priceListId !== undefined) return notFound('priceListInCinema');
  const categories = [...new Set(layout.seats.map((seat) => seat.category))];
  const linesOf = (prices: readonly Price[], category: string): Price[] =>
    prices.filter((price) => nameKey(price.category) === nameKey(category));
  const unpricedIn = (prices: readonly Price[]): string[] =>
    categories.filter((category) => linesOf(prices, category).length === 0);

  const own = show.prices;
  const listed = list ? listPricesAt(list, show) : [];
  const known = [...own, ...unpricedIn(own).flatMap((name) => linesOf(listed, name))];
  const from = commonestCategory(oldSeats);
  const borrowed = unpricedIn(known).map((category) => ({ category, from }));
  const copies = borrowed.flatMap(({ category }) =>
    linesOf(own, from).map((price) => ({ ...price, category })),
  );
  const prices = pricesFor(categories, [...known, ...copies], 'priceListId');
  return prices instanceof Refusal ? prices : { prices, borrowed };
}
