import type { Transaction } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';

/** What holds have reserved, by card. A hold that has run out counts until its end is recorded. */
const SHARES = Prisma.sql`
  SELECT hold.id AS "holdId", hold."expiresAt", share.id AS "giftCardId", share.amount
  FROM "Hold" hold, jsonb_to_recordset("giftCards") share (id text, amount int)
  WHERE status = 'ACTIVE' AND "giftCards" IS NOT NULL`;

export interface Balance {
  readonly id: string;
  /** The sum of the card's entries. */
  readonly total: number;
  readonly reserved: number;
}

interface LeftOut {
  readonly holdIds?: readonly string[];
  /** Leaves out what is reserved by holds that ran out before this time. */
  readonly lapsedAt?: Date;
}

/** One statement, so that a hold which is booked meanwhile is counted exactly once. */
export function selectBalances(
  db: Transaction,
  ids: readonly string[],
  { holdIds = [], lapsedAt = new Date(0) }: LeftOut = {},
): Promise<Balance[]> {
  return db.$queryRaw`
    SELECT "giftCardId" AS id, sum(total)::float8 AS total, sum(reserved)::float8 AS reserved
    FROM (
      SELECT "giftCardId", "holdId", amount AS total, 0 AS reserved FROM "GiftCardEntry"
      UNION ALL
      SELECT "giftCardId", "holdId", 0, amount FROM (${SHARES}) share
      WHERE "expiresAt" > ${lapsedAt}::timestamptz
    ) term
    WHERE "giftCardId" = ANY(${ids}::text[]) AND coalesce("holdId", '') <> ALL(${holdIds}::text[])
    GROUP BY 1`;
}

export function selectHoldsWith(
  db: Transaction,
  giftCardId: string,
): Promise<{ holdId: string; expiresAt: Date }[]> {
  return db.$queryRaw`
    SELECT "holdId", "expiresAt" FROM (${SHARES}) share WHERE "giftCardId" = ${giftCardId}`;
}

export interface GiftCardTotals {
  readonly issued: number;
  readonly spent: number;
  readonly returned: number;
  readonly refunded: number;
  readonly lost: number;
  readonly outstanding: number;
}

export async function sumGiftCards(db: Transaction, cinemaId: string): Promise<GiftCardTotals> {
  const [totals] = await db.$queryRaw<[GiftCardTotals]>`
    SELECT coalesce(sum(issued), 0)::float8 AS issued, coalesce(sum(spent), 0)::float8 AS spent,
      coalesce(sum(returned), 0)::float8 AS returned, coalesce(sum(refunded), 0)::float8 AS refunded,
      coalesce(sum(greatest(-balance, 0)), 0)::float8 AS lost,
      coalesce(sum(greatest(balance, 0)), 0)::float8 AS outstanding
    FROM (
      SELECT sum(amount) AS balance,
        sum(amount) FILTER (WHERE kind = 'ISSUED') AS issued,
        sum(-amount) FILTER (WHERE kind = 'SPENT') AS spent,
        sum(amount) FILTER (WHERE kind = 'RETURNED') AS returned,
        sum(-amount) FILTER (WHERE kind = 'REFUNDED') AS refunded
      FROM "GiftCardEntry" WHERE "cinemaId" = ${cinemaId} GROUP BY "giftCardId"
    ) card`;
  return totals;
}
