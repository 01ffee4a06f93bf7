import type { Database } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';
import { addSeconds } from '../../../domain/clock.ts';
import type { Round } from '../../../domain/waiting-room/admit.ts';
import { SILENCE_SECONDS, type WaitingRoom } from '../../../domain/waiting-room/room.ts';

/** One pass over the line gives its length, and the positions of all who asked. */
export async function selectPositions(
  db: Database,
  room: WaitingRoom,
  customerIds: readonly string[],
  now: Date,
): Promise<{ length: number; positions: Map<string, number> }> {
  const [row] = await db.$queryRaw<{ length: number; asked: [string, number][] | null }[]>`
    SELECT count(*)::int AS length,
           json_agg(json_build_array("customerId", position))
             FILTER (WHERE "customerId" = ANY(${customerIds}::text[])) AS asked
    FROM (
      SELECT "customerId", row_number() OVER (ORDER BY lot, number) AS position
      FROM ${placesWithoutTurns(room)}
        AND (${isPresent(now)} OR "customerId" = ANY(${customerIds}::text[]))) line`;
  return { length: row?.length ?? 0, positions: new Map(row?.asked) };
}

/** The first of the line. One who left and came back waits until their old turn is freed. */
export function selectNext(
  db: Database,
  room: WaitingRoom,
  count: number,
  now: Date,
): Promise<Round['next']> {
  return db.$queryRaw`
    SELECT "customerId", number::float8 AS number FROM (
      SELECT * FROM "QueuePlace"
      WHERE "showId" = ${room.showId} AND ${isPresent(now)}
        AND "customerId" <> ALL(${Object.keys(room.turns)}::text[])
      ORDER BY lot, number LIMIT ${count}) head
    ORDER BY lot, head.number`;
}

function placesWithoutTurns({ showId, turns }: WaitingRoom): Prisma.Sql {
  const numbers = Object.values(turns).map((turn) => turn.placeNumber);
  return Prisma.sql`"QueuePlace" WHERE "showId" = ${showId} AND number <> ALL(${numbers}::int8[])`;
}

function isPresent(now: Date): Prisma.Sql {
  return Prisma.sql`"seenAt" > ${addSeconds(now, -SILENCE_SECONDS)}::timestamptz`;
}
