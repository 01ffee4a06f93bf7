import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { Hall, HallBlock, SeatingPlan } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { newId } from '../../domain/ids.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import type { Seat } from '../../domain/seating/seat.ts';
import { planSeats, type SeatInput } from '../../domain/seating/seat-plan.ts';
import { byId, groupBy } from '../../domain/collections.ts';
import { idempotencyKey } from '../common/idempotency.ts';
import type { Services } from '../services.ts';
import { createOnce } from '../common/create-once.ts';
import { anyId } from '../common/fields.ts';
import { nameTaken } from './name-taken.ts';
import { insertRows } from '../common/sql/insert-rows.ts';

const newHall = z.object({ cinemaId: anyId, name: text(200), idempotencyKey });

export async function findHalls({ db }: Services, ids: string[]): Promise<Map<string, Hall>> {
  return byId(await db.hall.findMany({ where: { id: { in: ids } } }));
}

export async function findHallsOfCinemas(
  { db }: Services,
  cinemaIds: string[],
): Promise<Map<string, Hall[]>> {
  const halls = await db.hall.findMany({ where: { cinemaId: { in: cinemaIds } } });
  halls.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return groupBy(halls, (hall) => hall.cinemaId);
}

export async function findBlocksOfHalls(
  { db }: Services,
  hallIds: string[],
): Promise<Map<string, HallBlock[]>> {
  const blocks = await db.hallBlock.findMany({ where: { hallId: { in: hallIds } } });
  blocks.sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
  return groupBy(blocks, (block) => block.hallId);
}

/** Refuses to put a show in a retired hall. */
export function hallRetired({ name, isRetired }: Hall): InvalidInput | null {
  return isRetired ? new InvalidInput('hallId', `${name} is retired`) : null;
}

export async function findPlans(
  { db }: Services,
  ids: string[],
): Promise<Map<string, SeatingPlan>> {
  return byId(await db.seatingPlan.findMany({ where: { id: { in: ids } } }));
}

export async function findSeatsOfPlans(
  { db }: Services,
  planIds: string[],
): Promise<Map<string, Seat[]>> {
  const seats = await db.seat.findMany({
    where: { planId: { in: planIds } },
    orderBy: { index: 'asc' },
  });
  return groupBy(seats, (seat) => seat.planId);
}

export function seatsOfPlan(tx: Transaction, planId: string): Promise<Seat[]> {
  return tx.seat.findMany({ where: { planId }, orderBy: { index: 'asc' }, omit: { planId: true } });
}

export async function categoriesOf(tx: Transaction, planId: string): Promise<string[]> {
  const groups = await tx.seat.groupBy({
    by: 'category',
    where: { planId },
    orderBy: { category: 'asc' },
  });
  return groups.map((group) => group.category);
}

export async function createHall(
  services: Services,
  caller: Caller,
  given: z.input<typeof newHall> & { readonly seats: readonly SeatInput[] },
): Promise<Hall | Refusal> {
  const actor = authorize(caller, 'manage', given.cinemaId);
  const hall = parseInput(newHall, given);
  if (hall instanceof Refusal) return hall;
  const seats = planSeats(given.seats);
  if (seats instanceof Refusal) return seats;
  const { cinemaId, name } = hall;
  const input = { ...hall, seats };

  return createOnce(services, actor, {
    thing: 'hall',
    input,
    find: (tx, id) => tx.hall.findUnique({ where: { id } }),
    create: async (tx, id) => {
      if (!(await tx.cinema.findUnique({ where: { id: cinemaId } }))) return notFound('cinema');
      const taken = await hallNameTaken(tx, { id, cinemaId, name });
      if (taken) return taken;
      return tx.hall.create({ data: { id, cinemaId, name, planId: await insertPlan(tx, seats) } });
    },
  });
}

/** Stores what `planSeats` gave, and returns the new plan's id. */
export async function insertPlan(tx: Transaction, seats: readonly Seat[]): Promise<string> {
  const planId = newId();
  await tx.seatingPlan.create({ data: { id: planId, seatCount: seats.length } });
  const rows = seats.map((seat) => ({ ...seat, planId }));
  await insertRows(tx, 'Seat', rows);
  return planId;
}

export async function hallNameTaken(
  tx: Transaction,
  { id, cinemaId, name }: Pick<Hall, 'id' | 'cinemaId' | 'name'>,
): Promise<InvalidInput | null> {
  const others = await tx.hall.findMany({ where: { cinemaId, id: { not: id } } });
  return nameTaken(name, others, 'hall');
}
