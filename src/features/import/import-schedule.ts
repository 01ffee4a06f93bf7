import { z } from 'zod';
import { onSnapshot } from '../../db/serializable.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { InvalidFile } from '../../domain/import/problems.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { anyId, flag, minorUnits, optional } from '../common/fields.ts';
import { unlessHallBusy } from '../catalogue/hall-busy.ts';
import { editShows } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';
import { applySchedule, harmToSales, showsToLock } from './apply-schedule.ts';
import { planSchedule } from './plan-schedule.ts';
import { readSchedule } from './read-schedule.ts';
import { reportOn, type ScheduleImport } from './schedule-report.ts';
import { claimCinemasAndHalls } from './sql/claim-catalogue.ts';
import { isAsChecked, uploadFields } from './upload.ts';
import { choose } from './venue.ts';

/** The import's time limit: several times what the largest file takes on a slow machine. */
const DEADLINE_MS = 240_000;

const scheduleInput = z
  .object({
    cinemaId: anyId,
    ...uploadFields,
    priceListName: optional(text(100)),
    price: optional(minorUnits),
    dateOrder: optional(z.enum(['DAY_FIRST', 'MONTH_FIRST'])),
    dropMissing: flag,
    moveSold: flag,
    keepPrices: flag,
  })
  .refine((input) => input.price === undefined || input.priceListName === undefined, {
    path: ['price'],
    error: 'give a price or a price list, not both',
  });

/** Makes a cinema's schedule agree with a file, wholly or not at all. */
export async function importSchedule(
  services: Services,
  caller: Caller,
  given: z.input<typeof scheduleInput>,
): Promise<ScheduleImport | Refusal> {
  const actor = authorize(caller, 'manage', given.cinemaId);
  const input = parseInput(scheduleInput, given);
  if (input instanceof Refusal) return input;
  const { cinemaId: id, priceListName, dropMissing, keepPrices, dryRun } = input;
  const readAs = await services.db.cinema.findUnique({ where: { id } });
  if (!readAs) return notFound('cinema');
  const schedule = await readSchedule(input, readAs, input.dateOrder);
  if (schedule instanceof Refusal) return schedule;

  const edit = editShows(
    services,
    async (tx, lock, run) => {
      if (!dryRun) await claimCinemasAndHalls(tx, id);
      const cinema = await tx.cinema.findUnique({
        where: { id, timeZone: readAs.timeZone, currency: readAs.currency },
        include: { halls: true, priceLists: true },
      });
      if (!cinema) return notFound('cinema');
      const list = priceListName && choose(cinema.priceLists, priceListName, 'price list');
      if (typeof list === 'string') return new InvalidInput('priceListName', list);

      const now = services.clock.now();
      const prices = input.price ?? priceListName ?? null;
      const plan = await planSchedule(tx, cinema, schedule.rows, {
        now,
        prices,
        dropMissing,
        keepPrices,
      });
      const harm = await harmToSales(tx, plan, input.moveSold);
      const problems = [...schedule.problems, ...plan.problems, ...harm];
      if (problems.length > 0) return new InvalidFile(problems);

      const warnings = [...schedule.warnings, ...plan.warnings];
      const report = await reportOn(tx, cinema, { ...plan, warnings }, dryRun);
      if (!isAsChecked(report, input)) return new Refusal('EDITED_MEANWHILE');
      if (dryRun) return report;
      await lock(showsToLock(plan));
      await applySchedule(tx, plan, { actor, now, run });
      return report;
    },
    DEADLINE_MS,
    onSnapshot,
  );
  return unlessHallBusy(edit);
}
