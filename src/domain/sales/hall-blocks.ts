import type { Reason } from '../reason.ts';
import { seatLabelled, type Layout } from '../seating/layout.ts';
import type { Seat } from '../seating/seat.ts';
import type { Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';

interface Block {
  readonly label: string;
  readonly reason: string;
}

/** A block that stands in a hall, and that each of the hall's shows starts with. */
export interface HallBlock extends Block {
  readonly actorId: string;
  readonly actorName: string;
}

export function takeHallBlocks(
  { show, layout }: LockedShow,
  hallBlocks: readonly HallBlock[],
): Decision<null> {
  return { result: null, events: block(show.id, layout, hallBlocks) };
}

/** Gives a show another hall's seats and blocks, in place of all that it had. */
export function changeHall(
  locked: LockedShow,
  layout: Layout,
  hallBlocks: readonly HallBlock[],
): Decision<null> {
  const showId = locked.show.id;
  const events: WriterEvent[] = [
    ...unblock(locked, locked.layout.seats, { code: 'HALL_CHANGED' }),
    { showId, kind: 'plan', layout },
    ...block(showId, layout, hallBlocks),
  ];
  return { result: null, events };
}

/** Gives a show a new plan in the same hall. A seat that remains keeps its block. */
export function changePlan(
  locked: LockedShow,
  layout: Layout,
  hallBlocks: readonly HallBlock[],
): Decision<null> {
  const showId = locked.show.id;
  const removed = locked.layout.seats.filter(({ label }) => !seatLabelled(layout, label));
  const kept = locked.layout.seats.flatMap(({ index, label }) => {
    const reason = locked.blocks[index];
    return reason ? { label, reason } : [];
  });
  // Seats that are new to the show get the hall's blocks, which the old plan had no place for.
  const missed = hallBlocks.filter(({ label }) => !seatLabelled(locked.layout, label));
  const events: WriterEvent[] = [
    ...unblock(locked, removed, { code: 'SEAT_REMOVED' }),
    { showId, kind: 'plan', layout },
    ...block(showId, layout, [...missed, ...restOfGroups(layout, [...kept, ...missed])]),
  ];
  return { result: null, events };
}

/** The blocks that make each blocked group whole, since half a sofa could never be sold. */
export function restOfGroups<T extends Block>(layout: Layout, blocks: readonly T[]): T[] {
  const byLabel = new Map(blocks.map((it) => [it.label, it]));
  return layout.seats.flatMap((seat) => {
    if (byLabel.has(seat.label)) return [];
    const [mate] = layout.groupOf(seat).flatMap(({ label }) => byLabel.get(label) ?? []);
    return mate ? [{ ...mate, label: seat.label }] : [];
  });
}

function block(
  showId: string,
  layout: Layout,
  blocks: readonly (Block | HallBlock)[],
): WriterEvent[] {
  return blocks.flatMap((it) => {
    const seat = seatLabelled(layout, it.label);
    const by = 'actorId' in it ? { id: it.actorId, name: it.actorName } : undefined;
    return seat ? { showId, kind: 'block', seats: [seat], reason: it.reason, by } : [];
  });
}

function unblock(
  { show, blocks }: LockedShow,
  among: readonly Seat[],
  note: Reason,
): WriterEvent[] {
  const seats = among.filter((seat) => blocks[seat.index]);
  return seats.length > 0 ? [{ showId: show.id, kind: 'block', seats, reason: null, note }] : [];
}
