import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { Hall, Show } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { newId } from '../../domain/ids.ts';
import { readHallFile, type HallFile } from '../../domain/import/hall-file.ts';
import { seatChanges, type SeatChanges } from '../../domain/import/seat-changes.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import type { Seat } from '../../domain/seating/seat.ts';
import { wordCause } from '../../messages/words.ts';
import { anyId, optional } from '../common/fields.ts';
import { insertPlan, seatsOfPlan } from '../catalogue/halls.ts';
import { pricesOf } from '../catalogue/price-lines.ts';
import type { Editor } from '../catalogue/reseat-shows.ts';
import { replaceSeats } from '../catalogue/update-hall.ts';
import { editShows, type LockShows } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';
import { pace } from './pace.ts';
import { fingerprintOf, isAsChecked, uploadFields } from './upload.ts';
import { choose } from './venue.ts';

const hallInput = z.object({
  cinemaId: anyId,
  name: text(200),
  ...uploadFields,
  priceListName: optional(text(100)),
});

interface HallChanges extends SeatChanges {
  readonly dryRun: boolean;
  readonly isNew: boolean;
  /** Null for a hall that a dry run has not made. */
  readonly hall: Hall | null;
  readonly seats: readonly Seat[];
  readonly keptShows: readonly Show[];
}

export interface HallImport extends HallChanges, Pick<HallFile, 'warnings'> {
  readonly fingerprint: string;
}

interface Job extends z.output<typeof hallInput>, Editor {
  readonly seats: Seat[];
}

/** A dry run does all of the work, so that it meets every refusal, and is then rolled back. */
class RollBack extends Error {
  constructor(readonly report: HallImport) {
    super();
  }
}

/** Makes the hall of that name, or gives it new seats as `updateHall` does. */
export async function importHall(
  services: Services,
  caller: Caller,
  given: z.input<typeof hallInput>,
): Promise<HallImport | Refusal> {
  const actor = authorize(caller, 'manage', given.cinemaId);
  const input = parseInput(hallInput, given);
  if (input instanceof Refusal) return input;
  const read = await readHallFile(input, pace());
  if (read instanceof Refusal) return read;
  const { seats, warnings } = read;

  try {
    return await editShows(services, async (tx, lock, run) => {
      const changes = await store(tx, lock, {
        ...input,
        seats,
        actor,
        run,
        now: services.clock.now(),
      });
      if (changes instanceof Refusal) return changes;
      const { isNew, added, removed, changed, keptShows } = changes;
      const effects = [seats, isNew, added, removed, changed, keptShows.map(({ id }) => id).sort()];
      const report = { ...changes, warnings, fingerprint: await fingerprintOf(effects, pace()) };
      if (!isAsChecked(report, input)) return new Refusal('EDITED_MEANWHILE');
      if (input.dryRun) throw new RollBack(report);
      return report;
    });
  } catch (error) {
    if (error instanceof RollBack) return error.report;
    throw error;
  }
}

async function store(tx: Transaction, lock: LockShows, job: Job): Promise<HallChanges | Refusal> {
  const { cinemaId, name, seats, dryRun } = job;
  const cinema = await tx.cinema.findUnique({
    where: { id: cinemaId },
    include: { halls: true, priceLists: true },
  });
  if (!cinema) return notFound('cinema');
  const list =
    job.priceListName === undefined
      ? null
      : choose(cinema.priceLists, job.priceListName, 'price list');
  if (typeof list === 'string') return new InvalidInput('priceListName', list);

  const before = choose(cinema.halls, name, 'hall');
  if (typeof before === 'string') {
    const data = { id: newId(), cinemaId, name, planId: await insertPlan(tx, seats) };
    const hall = dryRun ? null : await tx.hall.create({ data });
    return { dryRun, isNew: true, hall, seats, keptShows: [], ...seatChanges([], seats) };
  }

  const earlier = await seatsOfPlan(tx, before.planId);
  const update = await replaceSeats(tx, lock, before, {
    ...job,
    prices: list ? pricesOf(list) : [],
  });
  if (update instanceof InvalidInput) {
    return new InvalidInput(
      'priceListName',
      `in the hall's shows, ${wordCause(update.cause)}; name a price list that has one`,
    );
  }
  if (update instanceof Refusal) return update;
  const { hall, keptShows } = update;
  return {
    dryRun,
    isNew: false,
    hall: dryRun ? before : hall,
    seats,
    keptShows,
    ...seatChanges(earlier, seats),
  };
}
