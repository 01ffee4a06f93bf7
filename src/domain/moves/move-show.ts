import type { Price } from '../price.ts';
import { changeHall, changePlan, type HallBlock } from '../sales/hall-blocks.ts';
import { seatLabelled, type Layout } from '../seating/layout.ts';
import type { Seat } from '../seating/seat.ts';
import type { Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { moveParty, type PartyMove } from './move-party.ts';
import { moveSetAsides, type MovedSetAside } from './move-set-asides.ts';
import { partiesIn, type Party, type Placements } from './parties.ts';
import { reseat } from './reseat.ts';
import { inProportion, type Rooms } from './seat-piece.ts';

export interface Destination {
  readonly layout: Layout;
  readonly hallBlocks: readonly HallBlock[];
  /** The show's prices, fitted to the categories of `layout`. */
  readonly prices: readonly Price[];
  readonly isOtherHall: boolean;
  readonly startsAt: Date;
  readonly allowSplit: boolean;
}

export type Reseated = Pick<PartyMove, 'party' | 'from' | 'to'>;

export interface ShowMove {
  readonly reseated: readonly Reseated[];
  /** If there are any, the decision has no events. */
  readonly unseated: readonly Party[];
  /** The seats that were blocked for this show, and whose block does not come along. */
  readonly unblocked: readonly string[];
  readonly setAsides: readonly MovedSetAside[];
}

/** Takes a show, with everyone who has seats in it, to another plan or time. */
export function moveShow(locked: LockedShow, to: Destination): Decision<ShowMove> {
  const { show } = locked;
  const isUnreserved = show.seating === 'UNRESERVED';
  const hasSameSeats = isUnreserved || !to.isOtherHall;
  const replan = hasSameSeats ? changePlan : changeHall;
  const planEvents = replan(locked, to.layout, to.hallBlocks).events;
  const parties = partiesIn(locked);
  const rooms = roomsOf(locked, to, planEvents, hasSameSeats);
  const placements = isUnreserved
    ? samePlaces(parties, to.layout)
    : reseat(parties, rooms, to.allowSplit);

  const affectsAll = to.isOtherHall || +to.startsAt !== +show.startsAt;
  const moves = [...placements]
    .map(([party, seats]) => moveParty(locked, party, seats, to.isOtherHall))
    .filter(({ hasOtherSeats }) => hasOtherSeats || affectsAll);
  const unseated = parties.filter((party) => !placements.has(party));
  return {
    result: {
      reseated: moves.filter((move) => move.hasOtherSeats || to.isOtherHall),
      unseated,
      setAsides: moveSetAsides(locked, placements, rooms),
      unblocked: planEvents.flatMap((event) =>
        event.kind === 'block' && event.reason === null
          ? event.seats.map(({ label }) => label)
          : [],
      ),
    },
    // Everyone leaves before anyone arrives, since one party's new label may be another's old one.
    events:
      unseated.length > 0
        ? []
        : [...moves.flatMap((it) => it.leave), ...planEvents, ...moves.flatMap((it) => it.arrive)],
  };
}

function samePlaces(parties: readonly Party[], layout: Layout): Placements {
  const placements = new Map<Party, Map<Seat, Seat>>();
  for (const party of parties) {
    const places = new Map<Seat, Seat>();
    for (const old of party.seats) {
      const place = seatLabelled(layout, old.label);
      if (place) places.set(old, place);
    }
    if (places.size === party.seats.length) placements.set(party, places);
  }
  return placements;
}

function roomsOf(
  locked: LockedShow,
  to: Destination,
  planEvents: readonly WriterEvent[],
  hasSameSeats: boolean,
): Rooms {
  const { layout } = to;
  const free = new Uint8Array(layout.seats.length).fill(1);
  for (const seat of hasSameSeats ? layout.seats : []) {
    const old = seatLabelled(locked.layout, seat.label);
    if (old && locked.blocks[old.index]) free[seat.index] = 0;
  }
  for (const event of planEvents) {
    if (event.kind === 'block' && event.reason)
      for (const { index } of event.seats) free[index] = 0;
  }
  // A category is worth its first price, which is its default one.
  const prices = new Map(
    [...locked.show.prices, ...to.prices].toReversed().map((it) => [it.category, it.amount]),
  );
  return {
    from: locked.layout,
    floor: { layout, free, allowSingleGaps: true, companionsOnSale: true, sells: () => true },
    hasSameSeats,
    spotFor: hasSameSeats ? (old) => old : inProportion(locked.layout, layout),
    priceOf: (seat) => prices.get(seat.category) ?? 0,
  };
}
