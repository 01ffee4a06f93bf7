import { sum } from '../money.ts';
import { afterTaking, isFree } from '../seating/floor.ts';
import { distance } from '../seating/geometry.ts';
import { COMPANION_REACH, seatLabelled, spacesIn } from '../seating/layout.ts';
import { missingFromGroups } from '../seating/rules.ts';
import { inHallOrder, piecesOf } from '../seating/search.ts';
import type { Seat } from '../seating/seat.ts';
import { holdsLast, type Party, type Placements } from './parties.ts';
import { seatPiece, type Piece, type Rooms } from './seat-piece.ts';

interface PartyPiece extends Piece {
  readonly party: Party;
  /** The price of its best seat. */
  readonly price: number;
}

interface Strategy {
  /** Whether parties that could keep their labels do so, before anyone else is seated. */
  readonly keepsLabels: boolean;
  /** How many seat widths a piece is moved to waste one seat less of a row. */
  readonly packing: number;
  readonly seatsHoldsLast?: boolean;
}

/** Each packs the hall tighter than the one before, and so moves people further. */
const STRATEGIES: readonly Strategy[] = [
  { keepsLabels: true, packing: 0 },
  { keepsLabels: true, packing: 1 },
  { keepsLabels: false, packing: 3 },
  { keepsLabels: false, packing: 1000 },
  { keepsLabels: false, packing: 1000, seatsHoldsLast: true },
];

/**
 * Seats the parties in another plan, by the gentlest strategy that seats them all. If none does,
 * the result is the one that leaves out the fewest bookings.
 */
export function reseat(parties: readonly Party[], rooms: Rooms, allowSplit: boolean): Placements {
  const tried: Placements[] = [];
  for (const maySplit of allowSplit ? [false, true] : [false]) {
    for (const strategy of STRATEGIES) {
      const placements = seatAll(parties, rooms, strategy, maySplit);
      if (placements.size === parties.length) return placements;
      tried.push(placements);
    }
  }
  const worth = (placements: Placements): number =>
    sum([...placements.keys()], ({ booking }) => (booking ? parties.length : 1));
  return tried.reduce((best, other) => (worth(other) > worth(best) ? other : best));
}

function seatAll(
  parties: readonly Party[],
  rooms: Rooms,
  { keepsLabels, packing, seatsHoldsLast }: Strategy,
  maySplit: boolean,
): Placements {
  const placements = new Map(parties.map((party) => [party, new Map<Seat, Seat>()]));
  let { floor } = rooms;
  const give = ({ party, seats }: PartyPiece, found: readonly Seat[] | null): void => {
    if (!found) {
      placements.delete(party);
      return;
    }
    floor = afterTaking(floor, found);
    const newSeats = spacesFirst(found);
    spacesFirst(seats).forEach((seat, i) => placements.get(party)?.set(seat, newSeats[i] ?? seat));
  };

  const waiting: PartyPiece[] = [];
  for (const party of parties) {
    const kept = keepsLabels && sameLabels(party.seats, rooms);
    if (kept) {
      placements.set(party, kept);
      floor = afterTaking(floor, [...kept.values()]);
    } else waiting.push(...piecesOfParty(party, rooms));
  }
  // The pieces with the fewest places to go choose first.
  waiting.sort(
    (a, b) =>
      (seatsHoldsLast ? holdsLast(a.party, b.party) : 0) ||
      spacesIn(b.seats) - spacesIn(a.seats) ||
      b.seats.length - a.seats.length ||
      b.price - a.price,
  );
  // A piece is split only once all that can sit together have their seats.
  const unplaced: PartyPiece[] = [];
  for (const piece of waiting) {
    if (!placements.has(piece.party)) continue;
    const split = maySplit && spacesIn(piece.seats) > 0;
    const found = seatPiece(piece, { ...rooms, floor }, { packing, split });
    if (!found && maySplit) unplaced.push(piece);
    else give(piece, found);
  }
  for (const piece of unplaced) {
    give(piece, seatPiece(piece, { ...rooms, floor }, { packing, split: true }));
  }
  return placements;
}

/** The seats with the party's own labels, if they would serve it as its old ones did. */
function sameLabels(seats: readonly Seat[], rooms: Rooms): Map<Seat, Seat> | null {
  const { from, floor } = rooms;
  const pairs = new Map<Seat, Seat>();
  for (const old of seats) {
    const seat = seatLabelled(floor.layout, old.label);
    if (!seat || !isAsGood(old, seat, rooms)) return null;
    pairs.set(old, seat);
  }
  const kept = [...pairs.values()];
  const isWhole = missingFromGroups(floor.layout, kept).length === 0;
  const isTogether = piecesOf(floor.layout, kept).length <= piecesOf(from, seats).length;
  return isWhole && isTogether ? pairs : null;
}

function isAsGood(old: Seat, seat: Seat, rooms: Rooms): boolean {
  if ((old.access === 'WHEELCHAIR') !== (seat.access === 'WHEELCHAIR')) return false;
  // A customer keeps their own seat even if it is blocked: the block waits until they give it up.
  if (rooms.hasSameSeats) return true;
  return (
    isFree(rooms.floor, seat) &&
    seat.access === old.access &&
    seat.category === old.category &&
    (seat.group === null) === (old.group === null) &&
    distance(rooms.spotFor(old), seat) < 1
  );
}

/** Those who sit side by side. Wheelchair users and their companions are one piece regardless. */
function piecesOfParty(party: Party, { from, priceOf }: Rooms): PartyPiece[] {
  const pieces = piecesOf(from, party.seats);
  const spaces = party.seats.filter(({ access }) => access === 'WHEELCHAIR');
  const isWithSpace = (piece: readonly Seat[]): boolean =>
    piece.some((seat) => spaces.some((space) => distance(seat, space) < COMPANION_REACH));
  // A booking's tickets are told apart by their labels, the cancelled ones included.
  const avoids = party.booking?.tickets.flatMap((it) => (it.canceledAt ? it.label : [])) ?? [];
  return [pieces.filter(isWithSpace).flat(), ...pieces.filter((piece) => !isWithSpace(piece))]
    .filter((seats) => seats.length > 0)
    .map((seats) => ({ party, seats, avoids, price: Math.max(...seats.map(priceOf)) }));
}

function spacesFirst(seats: readonly Seat[]): Seat[] {
  return inHallOrder(seats).sort((a, b) => spacesIn([b]) - spacesIn([a]));
}
