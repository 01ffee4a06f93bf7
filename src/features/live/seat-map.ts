import type { Seat } from '../../domain/seating/seat.ts';
import { seatStatus, timeOf, type SeatStatus, type ShowState } from '../../domain/show-state.ts';
import { salesCloseAt, salesWindow } from '../../domain/show.ts';

/** A show as the public, or one partner, sees it at one instant. */
export interface SeatMap {
  readonly state: ShowState;
  readonly now: Date;
  readonly version: number;
  readonly statuses: readonly SeatStatus[];
  readonly availableSeatCount: number;
  /** Everything but the seats' statuses, serialised so that two maps are cheap to compare. */
  readonly terms: string;
  /** When the clock alone will next change the map, in epoch milliseconds. */
  readonly staleAtMs: number;
}

export interface SeatMapUpdate {
  readonly kind: 'SNAPSHOT' | 'DELTA';
  readonly map: SeatMap;
  readonly seats: readonly Seat[];
}

export function drawSeatMap(state: ShowState, clockTime: Date, previous: SeatMap | null): SeatMap {
  const now = timeOf(state, clockTime);
  const statuses = state.layout.seats.map((seat) => seatStatus(state, seat, now));
  return {
    state,
    now,
    // Watchers must never see the version fall, as the stored one does when a backup is restored.
    version: Math.max(state.version, previous?.version ?? 0),
    statuses,
    availableSeatCount: statuses.filter((status) => status === 'AVAILABLE').length,
    terms: termsOf(state, now),
    staleAtMs: nextDeadlineMs(state, now),
  };
}

export function snapshotOf(map: SeatMap): SeatMapUpdate {
  return { kind: 'SNAPSHOT', map, seats: map.state.layout.seats };
}

/** Null when the two look the same to a watcher. */
export function deltaBetween(seen: SeatMap, map: SeatMap): SeatMapUpdate | null {
  const seats = map.state.layout.seats.filter(
    ({ index }) => seen.statuses[index] !== map.statuses[index],
  );
  return seats.length > 0 ? { kind: 'DELTA', map, seats } : null;
}

/** `show` holds the show's whole row, so a new seating plan changes these terms too. */
function termsOf({ show }: ShowState, now: Date): string {
  // Set-asides are left out, because watchers see them only as the seats' statuses.
  return JSON.stringify([salesWindow(show, 'ONLINE', now), { ...show, setAsides: null }]);
}

function nextDeadlineMs({ show, claims }: ShowState, now: Date): number {
  const deadlines = [
    show.salesOpenAt,
    salesCloseAt(show, 'ONLINE'),
    ...show.setAsides.map(({ returnsAt }) => returnsAt),
    ...claims.map((claim) => claim?.expiresAt),
  ];
  return Math.min(...deadlines.map((time) => (time && time > now ? time.getTime() : Infinity)));
}
