import { Prisma } from '../../../db/generated/client.ts';
import { literally } from '../../common/filters.ts';

const { sql, join } = Prisma;

/** True of a hold whose name, email and phone contain all of the pieces, whatever their case and accents. */
export function contactHas(pieces: readonly string[]): Prisma.Sql {
  const matches = pieces.map(
    (piece) =>
      sql`"contactText" LIKE '%' || plain_text(${literally(piece.normalize('NFKC'))}) || '%'`,
  );
  return join(matches, ' AND ');
}
