import { availableSeatCount, type ShowState } from '../../domain/show-state.ts';
import type { Services } from '../services.ts';
import { countAvailable } from './sql/count-available.ts';

/** The seats on general sale, in each show. */
export async function findAvailableSeatCounts(
  { db, clock, showStates }: Services,
  showIds: string[],
): Promise<Map<string, number>> {
  const now = clock.now();
  const rows = await countAvailable(db, showIds, now);
  const counts = new Map(rows.map(({ id, available }) => [id, available ?? 0]));
  const uncounted = rows.flatMap(({ id, available }) => (available === null ? id : []));
  if (uncounted.length === 0) return counts;
  for (const [id, state] of await showStates.current(uncounted)) {
    counts.set(id, availableSeatCount(state, now));
  }
  return counts;
}

export function findShowStates(
  { showStates }: Services,
  showIds: string[],
): Promise<Map<string, ShowState>> {
  return showStates.current(showIds);
}
