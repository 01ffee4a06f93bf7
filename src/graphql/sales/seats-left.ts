import { availableSeatCount } from '../../domain/show-state.ts';
import { findAvailableSeatCounts, findShowStates } from '../../features/sales/availability.ts';
import type { Context } from '../context.ts';

/** How many seats the caller could hold. Only a partner has more than those on general sale. */
export async function seatsLeft(
  { caller, get, services }: Context,
  showId: string,
): Promise<number> {
  if (caller?.role !== 'PARTNER') return get(findAvailableSeatCounts, showId);
  return availableSeatCount(await get(findShowStates, showId), services.clock.now(), caller);
}
