import type { ShowState } from '../../domain/show-state.ts';
import type { Services } from '../services.ts';
import { countAvailable } from './sql/count-available.ts';

export async function findAvailableSeatCounts(
  { db, clock }: Services,
  showIds: string[],
): Promise<Map<string, number>> {
  const rows = await countAvailable(db, showIds, clock.now());
  return new Map(rows.map(({ id, available }) => [id, available]));
}

export function findShowStates(
  { showStates }: Services,
  showIds: string[],
): Promise<Map<string, ShowState>> {
  return showStates.current(showIds);
}
