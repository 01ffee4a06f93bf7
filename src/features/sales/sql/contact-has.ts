import { Prisma } from '../../../db/generated/client.ts';
import { literally } from '../../common/filters.ts';

const { sql, join } = Prisma;

/**
 * True of a hold whose name, email and phone together contain all of the pieces, whatever their case
 * and accents. It repeats the expression and the condition of "Hold_contact_search", to use that index.
 */
export function contactHas(pieces: readonly string[]): Prisma.Sql {
  const matches = pieces.map(
    (piece) => sql`contact_text("contactName", "contactEmail", "contactPhone")
      LIKE '%' || plain_text(${literally(piece.normalize('NFKC'))}) || '%'`,
  );
  return sql`${join(matches, ' AND ')}
    AND ("contactName" IS NOT NULL OR "contactEmail" IS NOT NULL OR "contactPhone" IS NOT NULL)`;
}
