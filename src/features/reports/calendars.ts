import type { Transaction } from '../../db/database.ts';
import type { Cinema } from '../../db/generated/client.ts';
import { tradingDayAt, type Calendar } from '../../domain/reports/trading-day.ts';
import { byId } from '../../domain/collections.ts';

export async function findCalendars(
  { db }: { db: Transaction },
  cinemaIds: string[],
): Promise<Map<string, Cinema & Calendar>> {
  const include = { formerDayRules: { orderBy: { lastDate: 'asc' } } } as const;
  return byId(await db.cinema.findMany({ where: { id: { in: cinemaIds } }, include }));
}

/**
 * Stores a cinema's start of day before it changes, so that past trading days keep their bounds.
 * Today keeps its start, and ends by the new rule.
 */
export async function keepPastDays(db: Transaction, cinemaId: string, now: Date): Promise<void> {
  const calendar = (await findCalendars({ db }, [cinemaId])).get(cinemaId);
  if (!calendar || !(await db.ledgerEntry.findFirst({ where: { cinemaId } }))) return;
  const { tradingDayStartsAt } = calendar;
  const lastDate = tradingDayAt(calendar, now).date;
  await db.formerDayRule.createMany({
    data: { cinemaId, lastDate, tradingDayStartsAt },
    skipDuplicates: true,
  });
}
