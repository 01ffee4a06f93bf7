import type { Transaction } from '../../../db/database.ts';

export function lengthenShows(
  tx: Transaction,
  showIds: readonly string[],
  minutes: number,
): Promise<number> {
  return tx.$executeRaw`
    UPDATE "Show" SET "endsAt" = "endsAt" + make_interval(mins => ${minutes}::int),
                      "hallFreeAt" = "hallFreeAt" + make_interval(mins => ${minutes}::int)
    WHERE id = ANY(${showIds}::text[])`;
}
