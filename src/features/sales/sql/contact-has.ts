import type { Transaction } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';
import { literally } from '../../common/filters.ts';

const { sql, join } = Prisma;

/** True of a hold whose name, email and phone contain all of the pieces, whatever their case and accents. */
export function contactHas(pieces: readonly string[]): Prisma.Sql {
  return isLikeAll(pieces.map(patternOf));
}

/** The ids of up to `limit` such holds, always from the index, however common each piece is. */
export async function selectHoldIdsHaving(
  db: Transaction,
  pieces: readonly string[],
  limit: number,
): Promise<string[]> {
  // A subquery hides each pattern from the planner, which then takes it to be rare.
  const patterns = pieces.map((piece) => sql`(SELECT ${patternOf(piece)})`);
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Hold" WHERE ${isLikeAll(patterns)} LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}

function patternOf(piece: string): Prisma.Sql {
  return sql`'%' || plain_text(${literally(piece.normalize('NFKC'))}) || '%'`;
}

function isLikeAll(patterns: Prisma.Sql[]): Prisma.Sql {
  return join(
    patterns.map((pattern) => sql`"contactText" LIKE ${pattern}`),
    ' AND ',
  );
}
