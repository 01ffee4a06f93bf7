import type { Transaction } from '../../../db/database.ts';
import { Prisma, type BookingStatus } from '../../../db/generated/client.ts';
import { showIdOf } from '../../../domain/ids.ts';
import { contactHas } from './contact-has.ts';
import { hasNumber } from './has-number.ts';

const { sql, join } = Prisma;

/** A booking must meet each of these that is given. */
export interface BookingScope {
  readonly cinemaIds?: readonly string[] | null;
  readonly showId?: string;
  readonly status?: BookingStatus;
  readonly createdFrom?: Date;
  readonly createdBefore?: Date;
}

/** A booking must match any one of these. */
export interface Clues {
  readonly number: string;
  readonly paymentReference: string;
  readonly ticketCodes: readonly string[];
  readonly seatLabels: readonly string[];
  /** The customer's details must contain them all. */
  readonly contactPieces: readonly string[];
  readonly holdIds: readonly string[];
}

/** Newest first. Each clue has a query of its own, since an OR across tables can use no index. */
export async function selectBookingIds(
  db: Transaction,
  scope: BookingScope,
  clues: Clues | null,
  { limit, after }: { limit: number; after?: [Date, string] },
): Promise<string[]> {
  const within = conditionsOf(scope);
  if (after) within.push(sql`(b."createdAt", b.id) < (${after[0]}::timestamptz, ${after[1]})`);
  const queries = (clues ? matchesOf(clues) : [sql`true`]).map(
    (match) => sql`(
      SELECT b.id, b."createdAt" FROM "Booking" b WHERE ${join([match, ...within], ' AND ')}
      ORDER BY b."createdAt" DESC, b.id DESC LIMIT ${limit})`,
  );
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM (${join(queries, ' UNION ')}) found
    ORDER BY "createdAt" DESC, id DESC LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}

function conditionsOf(scope: BookingScope): Prisma.Sql[] {
  const { cinemaIds, showId, status, createdFrom, createdBefore } = scope;
  return [
    cinemaIds &&
      sql`b."showId" IN (SELECT id FROM "Show" WHERE "cinemaId" = ANY(${cinemaIds}::text[]))`,
    showId !== undefined && sql`b."showId" = ${showId}`,
    status && sql`b.status = ${status}::"BookingStatus"`,
    createdFrom && sql`b."createdAt" >= ${createdFrom}::timestamptz`,
    createdBefore && sql`b."createdAt" < ${createdBefore}::timestamptz`,
  ].flatMap((condition) => condition || []);
}

function matchesOf(clues: Clues): Prisma.Sql[] {
  const { number, seatLabels, contactPieces, holdIds } = clues;
  const codes = join([...clues.ticketCodes]);
  return [
    hasNumber(number),
    hasTicket(sql`code IN (${codes}) OR "importedCode" IN (${codes})`),
    sql`b."paymentReference" = ${clues.paymentReference}`,
    hasTicket(sql`lower(label) IN (${join(seatLabels.map((label) => sql`lower(${label})`))})`),
    contactPieces.length > 0 &&
      sql`(b."showId", b."holdId") IN (
        SELECT "showId", id FROM "Hold" WHERE ${contactHas(contactPieces)})`,
    holdIds.length > 0 &&
      sql`(b."showId", b."holdId") IN (
        SELECT * FROM unnest(${holdIds.map(showIdOf)}::text[], ${holdIds}::text[]))`,
  ].flatMap((match) => match || []);
}

function hasTicket(condition: Prisma.Sql): Prisma.Sql {
  return sql`(b."showId", b.id) IN (SELECT "showId", "bookingId" FROM "Ticket" WHERE ${condition})`;
}
