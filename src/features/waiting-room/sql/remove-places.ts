import type { Database } from '../../../db/database.ts';
import type { Turn } from '../../../domain/waiting-room/room.ts';

/** Removes the places that these turns were given for, and no later place of the same customer. */
export async function removePlaces(
  db: Database,
  showId: string,
  turns: readonly (readonly [customerId: string, turn: Turn])[],
): Promise<void> {
  if (turns.length === 0) return;
  await db.$executeRaw`
    DELETE FROM "QueuePlace"
    WHERE "showId" = ${showId} AND "customerId" = ANY(${turns.map(([id]) => id)}::text[])
      AND number = ANY(${turns.map(([, turn]) => turn.placeNumber)}::int8[])`;
}
