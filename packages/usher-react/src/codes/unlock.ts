import type { SeatStatus } from '../seats/seat.ts';

/** A customer's code, with what it opens in a show. */
export interface Unlock {
  readonly code: string;
  readonly unlocksPresale: boolean;
  readonly unlockedSeats: readonly string[];
}

/** The stream is the same for everyone, so it calls the free seats that a code opens BLOCKED. */
export function unlockedStatuses(
  statuses: ReadonlyMap<string, SeatStatus>,
  unlock: Unlock | null,
): ReadonlyMap<string, SeatStatus> {
  const opened = unlock?.unlockedSeats.filter((label) => statuses.get(label) === 'BLOCKED') ?? [];
  if (opened.length === 0) return statuses;
  return new Map([...statuses, ...opened.map((label) => [label, 'AVAILABLE'] as const)]);
}
