import { z } from 'zod';
import { serializable } from '../../db/serializable.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { cashUpOf, drawerOf, type CashUp, type Drawer } from '../../domain/reports/cash-up.ts';
import {
  tradingDayAt,
  tradingDayOn,
  type Calendar,
  type TradingDay,
} from '../../domain/reports/trading-day.ts';
import { editedMeanwhile, expectedRevision } from '../catalogue/revision.ts';
import { anyId, day, minorUnits, optional } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { calendarOf } from './period.ts';
import { sumMovements } from './sql/movements.ts';

export interface CashCount extends Drawer {
  readonly at: Date;
  readonly actorName: string;
}

export interface DayCashUp extends CashUp {
  readonly day: TradingDay;
  readonly isClosed: boolean;
  readonly currency: string;
  /** Newest first. */
  readonly counts: readonly CashCount[];
}

const cashUpQuery = z.object({ cinemaId: anyId, date: optional(day) });
const countInput = z.object({
  cinemaId: anyId,
  date: day,
  float: minorUnits,
  counted: optional(minorUnits),
  expectedRevision,
});

export async function readCashUp(
  services: Services,
  caller: Caller,
  given: z.input<typeof cashUpQuery>,
): Promise<DayCashUp | InvalidInput> {
  authorize(caller, 'manage', given.cinemaId);
  const query = parseInput(cashUpQuery, given);
  if (query instanceof InvalidInput) return query;
  const cinema = await calendarOf(services, query.cinemaId);
  if (cinema instanceof InvalidInput) return cinema;
  return cashUpOn(services, cinema, query.date ?? tradingDayAt(cinema, services.clock.now()).date);
}

/** Adds a count to a day, even a closed one, since a drawer is often counted the next morning. */
export async function recordCashCount(
  services: Services,
  caller: Caller,
  given: z.input<typeof countInput>,
): Promise<DayCashUp | Refusal> {
  const actor = authorize(caller, 'manage', given.cinemaId);
  const input = parseInput(countInput, given);
  if (input instanceof Refusal) return input;
  const { cinemaId, date, float, counted = null } = input;
  const cinema = await calendarOf(services, cinemaId);
  if (cinema instanceof InvalidInput) return notFound('cinema');
  const at = services.clock.now();
  if (counted !== null && at < tradingDayOn(cinema, date).startsAt) {
    return new InvalidInput('counted', 'cannot be given before the day has begun');
  }

  const refusal = await serializable(services.db, async (tx) => {
    const where = { cinemaId, date };
    const last = await tx.cashCount.findFirst({ where, orderBy: { revision: 'desc' } });
    if (last?.float === float && last.counted === counted) return null;
    const revision = last?.revision ?? 0;
    const edited = editedMeanwhile({ revision }, input.expectedRevision);
    if (edited) return edited;
    const by = { actorId: actor.id, actorName: actor.name };
    await tx.cashCount.create({
      data: { ...where, revision: revision + 1, float, counted, at, ...by },
    });
    return null;
  });
  return refusal ?? cashUpOn(services, cinema, date);
}

async function cashUpOn(
  { db, clock }: Services,
  cinema: Calendar & { readonly id: string; readonly currency: string },
  date: string,
): Promise<DayCashUp> {
  const { id: cinemaId, currency } = cinema;
  const day = tradingDayOn(cinema, date);
  const isClosed = clock.now() >= day.endsAt;
  const cashUp = cashUpOf(await sumMovements(db, cinemaId, day));
  const stored = await db.cashCount.findMany({
    where: { cinemaId, date },
    orderBy: { revision: 'desc' },
  });
  const counts = stored.map((count) => ({ ...count, ...drawerOf(cashUp, count) }));
  return { ...cashUp, day, isClosed, currency, counts };
}
