import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { Hall, Show } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput, text } from '../../domain/input.ts';
import type { Price } from '../../domain/price.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { nameKey } from '../../domain/seating/labels.ts';
import type { Seat } from '../../domain/seating/seat.ts';
import { planSeats, type SeatInput } from '../../domain/seating/seat-plan.ts';
import { groupBy } from '../../domain/collections.ts';
import { editShows, type LockShows } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';
import { anyId, optional } from '../common/fields.ts';
import { hallNameTaken, insertPlan, seatsOfPlan } from './halls.ts';
import { priceLines, pricesFor, pricesOf } from './price-lines.ts';
import { refitBlocks, showsWithSales, type Editor } from './reseat-shows.ts';
import { editedMeanwhile, expectedRevision } from './revision.ts';

const hallChanges = z.object({
  hallId: anyId,
  expectedRevision,
  name: optional(text(200)),
  isRetired: optional(z.boolean()),
  prices: optional(priceLines),
});

export interface HallUpdate {
  readonly hall: Hall;
  /** The future shows that keep an earlier plan, because they have sales or are unreserved. */
  readonly keptShows: readonly Show[];
}

interface NewPlan extends Editor {
  readonly seats: readonly Seat[];
  /** For the categories that a show has no price for yet. */
  readonly prices: readonly Price[];
}

export async function updateHall(
  services: Services,
  caller: Caller,
  given: z.input<typeof hallChanges> & { readonly seats?: readonly SeatInput[] | null },
): Promise<HallUpdate | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(hallChanges, given);
  if (input instanceof Refusal) return input;
  const seats = given.seats && planSeats(given.seats);
  if (seats instanceof Refusal) return seats;
  const { hallId, name, isRetired, prices = [] } = input;

  return editShows(services, async (tx, lock, run) => {
    const before = await tx.hall.findUnique({ where: { id: hallId } });
    if (!before) return notFound('hall');
    authorize(caller, 'manage', before.cinemaId);
    const refusal =
      editedMeanwhile(before, input.expectedRevision) ??
      (name ? await hallNameTaken(tx, { ...before, name }) : null) ??
      (isRetired ? await stillInUse(tx, hallId, services.clock.now()) : null);
    if (refusal) return refusal;

    const hall = await tx.hall.update({ where: { id: hallId }, data: { name, isRetired } });
    if (!seats) return { hall, keptShows: [] };
    return replaceSeats(tx, lock, hall, { seats, prices, actor, run, now: services.clock.now() });
  });
}

async function stillInUse(tx: Transaction, hallId: string, now: Date): Promise<Refusal | null> {
  const count = await tx.show.count({
    where: { hallId, status: { not: 'CANCELED' }, endsAt: { gt: now } },
  });
  const shows = count === 1 ? 'a show' : `${count} shows`;
  const cause = `the hall has ${shows} to come, which must be moved or cancelled first`;
  return count > 0 ? new InvalidInput('isRetired', cause) : null;
}

/** Gives new seats to a hall, and to its future shows that have no sales. */
export async function replaceSeats(
  tx: Transaction,
  lock: LockShows,
  { id: hallId, planId: presentId }: Hall,
  plan: NewPlan,
): Promise<HallUpdate | Refusal> {
  // The same seats again keep their plan, so that repeating an edit changes nothing.
  const isSame = isDeepStrictEqual(await seatsOfPlan(tx, presentId), plan.seats);
  const planId = isSame ? presentId : await insertPlan(tx, plan.seats);
  const hall = await tx.hall.update({ where: { id: hallId }, data: { planId } });
  const shows = await tx.show.findMany({
    where: {
      hallId,
      planId: { not: planId },
      // An unreserved show never has its hall's plan, so only a change to the hall concerns it.
      ...(isSame && { seating: 'RESERVED' }),
      status: { not: 'CANCELED' },
      startsAt: { gt: plan.now },
    },
    orderBy: { startsAt: 'asc' },
  });
  const withSales = await showsWithSales(tx, idsOf(shows));
  const isKept = (show: Show): boolean => withSales.has(show.id) || show.seating === 'UNRESERVED';
  const unsold = shows.filter((show) => !isKept(show));
  // If a sale has committed since this transaction began, the lock fails and the edit starts again.
  await lock(idsOf(unsold));
  await refitBlocks(tx, hallId, idsOf(unsold), plan.seats, plan);

  const categories = [...new Set(plan.seats.map((seat) => seat.category))];
  for (const [own, alike] of groupBy(unsold, (show) => JSON.stringify(pricesOf(show)))) {
    const prices = pricesFor(categories, toppedUp(JSON.parse(own) as Price[], plan), 'prices');
    if (prices instanceof Refusal) return prices;
    await tx.show.updateMany({ where: { id: { in: idsOf(alike) } }, data: { planId, prices } });
  }
  return { hall, keptShows: shows.filter(isKept) };
}

function toppedUp(own: readonly Price[], { prices }: NewPlan): Price[] {
  const priced = new Set(own.map((price) => nameKey(price.category)));
  return [...own, ...prices.filter((price) => !priced.has(nameKey(price.category)))];
}

function idsOf(shows: readonly Show[]): string[] {
  return shows.map((show) => show.id);
}
