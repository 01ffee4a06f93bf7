import type { Transaction } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';
import { literally } from '../../common/filters.ts';
import { hasNumber } from '../../sales/sql/has-number.ts';

const { sql, join } = Prisma;

interface PartySearch {
  readonly cinemaId: string;
  /** The show must be on at some time between these. */
  readonly from: Date;
  readonly until: Date;
  readonly number: string;
  /** The name must contain them all, whatever their case and accents. */
  readonly words: readonly string[];
  readonly limit: number;
}

/** Soonest first. It leaves out emails and phones, which a door key could otherwise spell out. */
export async function selectPartyIds(db: Transaction, search: PartySearch): Promise<string[]> {
  const { cinemaId, from, until, number, words, limit } = search;
  const inName = words.map(
    (word) => sql`plain_text(h."contactName") LIKE '%' || plain_text(${literally(word)}) || '%'`,
  );
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT b.id FROM "Show" s
    JOIN "Booking" b ON b."showId" = s.id AND b.status = 'CONFIRMED'
    JOIN "Hold" h ON h."showId" = s.id AND h.id = b."holdId"
    WHERE s."cinemaId" = ${cinemaId}
      AND s."endsAt" > ${from}::timestamptz AND s."startsAt" < ${until}::timestamptz
      AND (${hasNumber(number)} OR ${inName.length > 0 ? join(inName, ' AND ') : sql`false`})
    ORDER BY s."startsAt", b."createdAt" LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}
