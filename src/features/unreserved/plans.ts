import { createHash } from 'node:crypto';
import type { Transaction } from '../../db/database.ts';
import type { Hall, Show } from '../../db/generated/client.ts';
import { InvalidInput, Refusal } from '../../domain/refusal.ts';
import type { Seat } from '../../domain/seating/seat.ts';
import {
  capacityOf,
  commonestCategory,
  planPlaces,
  takenPlaces,
  type Capacity,
} from '../../domain/unreserved/places.ts';
import { unchanged } from '../../domain/writer/decision.ts';
import { seatsOfPlan } from '../catalogue/halls.ts';
import { insertRows } from '../common/sql/insert-rows.ts';
import type { RunCommands } from '../writer/edit-shows.ts';

export type ShowPlan = Pick<Show, 'planId' | 'seating' | 'capacity'>;

/** A field that is left out stays as it is. A null capacity is the hall's. */
interface Asked {
  readonly seating?: Show['seating'];
  readonly capacity?: number | null;
}

/** A hall's seats as places. A seat that is out of use in the hall makes none. */
export async function capacityOfHall(
  tx: Transaction,
  hall: Pick<Hall, 'id' | 'planId'>,
): Promise<Capacity> {
  const blocks = await tx.hallBlock.findMany({ where: { hallId: hall.id } });
  const blocked = new Set(blocks.map(({ label }) => label));
  const seats = await seatsOfPlan(tx, hall.planId);
  return capacityOf(seats.filter(({ label }) => !blocked.has(label)));
}

/** Stores a plan of places and returns its id, which is a hash, so that like shows share one plan. */
export async function storePlaces(tx: Transaction, places: readonly Seat[]): Promise<string> {
  const planId = createHash('sha256').update(JSON.stringify(places)).digest('hex').slice(0, 32);
  const data = { id: planId, seatCount: places.length };
  const { count } = await tx.seatingPlan.createMany({ data, skipDuplicates: true });
  if (count > 0)
    await insertRows(
      tx,
      'Seat',
      places.map((place) => ({ ...place, planId })),
    );
  return planId;
}

/** The plan for a new show: its hall's, or one of places that this stores. */
export async function planOfNewShow(
  tx: Transaction,
  hall: Pick<Hall, 'id' | 'planId'>,
  { seating = 'RESERVED', capacity = null }: Asked,
): Promise<ShowPlan | Refusal> {
  if (seating === 'RESERVED') {
    return capacity === null
      ? { planId: hall.planId, seating, capacity }
      : new InvalidInput('capacity', 'is only for a show with unreserved seating');
  }
  const places = await placesIn(tx, hall, capacity);
  if (places instanceof Refusal) return places;
  return { planId: await storePlaces(tx, planPlaces(places)), seating, capacity };
}

/** The plan for a show after an edit. The show must be locked. */
export async function planOfEditedShow(
  tx: Transaction,
  run: RunCommands,
  show: Show,
  hall: Pick<Hall, 'id' | 'planId'>,
  asked: Asked,
): Promise<ShowPlan | Refusal> {
  const { seating = show.seating } = asked;
  const { capacity = seating === show.seating ? show.capacity : null } = asked;
  const staysPut = hall.id === show.hallId && seating === show.seating;
  if (staysPut && capacity === show.capacity) return { planId: show.planId, seating, capacity };
  if (seating === 'RESERVED' || show.seating === 'RESERVED') {
    return planOfNewShow(tx, hall, { seating, capacity });
  }

  const places = await placesIn(tx, hall, capacity);
  if (places instanceof Refusal) return places;
  const [present] = await run([
    {
      ...{ showIds: [show.id], subject: 'show', actor: null },
      decide: (locked) => unchanged({ ...takenPlaces(locked), all: locked.layout.seats }),
    },
  ]);
  if (!present || present instanceof Refusal) throw new Error(`Show ${show.id} is not locked`);
  const { claimed, blocked, all } = present;
  const seats = replan(places, capacityOf(claimed), [...claimed, ...blocked], all);
  return seats instanceof Refusal
    ? seats
    : { planId: await storePlaces(tx, seats), seating, capacity };
}

function replan(
  places: Capacity,
  sold: Capacity,
  taken: readonly Seat[],
  all: readonly Seat[],
): Seat[] | Refusal {
  if (places.ordinary < sold.ordinary) {
    return new InvalidInput(
      'capacity',
      `must be at least ${sold.ordinary}, which are held or sold`,
    );
  }
  const spaces = Math.max(places.spaces, sold.spaces);
  return planPlaces({ ...places, spaces, category: commonestCategory(all) }, taken);
}

async function placesIn(
  tx: Transaction,
  hall: Pick<Hall, 'id' | 'planId'>,
  capacity: number | null,
): Promise<Capacity | Refusal> {
  const most = await capacityOfHall(tx, hall);
  if (most.ordinary === 0) return new InvalidInput('hallId', 'has no ordinary seat in use');
  const ordinary = capacity ?? most.ordinary;
  if (ordinary <= most.ordinary) return { ...most, ordinary };
  return new InvalidInput('capacity', `must be at most ${most.ordinary}, the hall's seats in use`);
}
