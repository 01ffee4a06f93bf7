import type { Database } from '../../../db/database.ts';

/** The waiting rooms with anybody in them, so that an empty one left open costs nothing. */
export function selectBusyRooms(db: Database): Promise<{ showId: string }[]> {
  return db.$queryRaw`
    SELECT "showId" FROM "WaitingRoom" r
    WHERE turns <> '{}' OR (SELECT true FROM "QueuePlace" WHERE "showId" = r."showId" LIMIT 1)`;
}
