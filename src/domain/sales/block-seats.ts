import type { Seat } from '../seating/seat.ts';
import type { Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';

/** A seat to block that a hold or a booking has. The block takes effect if they give it up. */
export interface OccupiedSeat {
  readonly showId: string;
  readonly label: string;
  readonly holdId: string;
}

export interface BlockReport {
  readonly labels: readonly string[];
  readonly showCount: number;
  readonly occupied: readonly OccupiedSeat[];
}

/**
 * Blocks seats in each of these shows, or unblocks them if `reason` is null. A group is blocked
 * whole, since half a sofa could never be sold. A show on an older plan may lack some of the seats.
 */
export function setBlocks(
  shows: readonly LockedShow[],
  labels: readonly string[],
  reason: string | null,
): Decision<BlockReport> {
  const events: WriterEvent[] = [];
  const occupied: OccupiedSeat[] = [];
  const allLabels = new Set<string>();
  for (const { show, layout, claims, blocks } of shows) {
    const named = labels.flatMap((label) => layout.find(label) ?? []);
    const seats = [...new Set<Seat>(named.flatMap((seat) => layout.groupOf(seat)))];
    for (const { index, label } of seats) {
      allLabels.add(label);
      const holdId = claims[index]?.holdId;
      if (holdId && reason !== null) occupied.push({ showId: show.id, label, holdId });
    }
    const changed = seats.filter((seat) => blocks[seat.index] !== reason);
    if (changed.length > 0) events.push({ showId: show.id, kind: 'block', seats: changed, reason });
  }
  return { result: { labels: [...allLabels], showCount: shows.length, occupied }, events };
}
