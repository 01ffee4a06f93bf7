import { groupBy } from '../collections.ts';
import type { Seat } from '../seating/seat.ts';
import { setAsideOf } from '../set-asides/set-aside.ts';
import { isLive, seatStatus, type SeatStatus, type ShowState } from '../show-state.ts';
import { quoted, type Place, type FileProblem } from './problems.ts';

/** A ticket that another system sold: one row of a file. */
export interface OldTicket {
  /** Where the file names its seat. */
  readonly place: Place;
  readonly seat: string;
  readonly ticketType: string;
  readonly price: number;
  /** Its barcode, as `ticketCodeOf` spells it. */
  readonly code: string | null;
}

interface Seating {
  readonly seated: readonly { readonly ticket: OldTicket; readonly seat: Seat }[];
  readonly problems: readonly FileProblem[];
}

/**
 * Finds each ticket's seat. The tickets are sold already, so no seat rule applies. Nor does a block,
 * which is how a cinema keeps such seats from sale until it has imported them.
 */
export function seatTickets(state: ShowState, tickets: readonly OldTicket[], now: Date): Seating {
  const problems: FileProblem[] = [];
  const { status, seating } = state.show;
  const free = seating === 'UNRESERVED' ? freePlaces(state, now) : null;
  const find = (ticket: OldTicket): Seat | string => {
    if (status === 'CANCELED') return 'The show is cancelled.';
    return free ? takePlace(free, ticket) : seatOf(state, ticket, now);
  };
  const seated = tickets.flatMap((ticket) => {
    const seat = find(ticket);
    if (typeof seat !== 'string') return { ticket, seat };
    problems.push({ ...ticket.place, message: seat });
    return [];
  });
  for (const [{ label }, rivals] of groupBy(seated, ({ seat }) => seat)) {
    const places = rivals.map(({ ticket }) => ticket.place);
    problems.push(...repeats(places, `Seat ${label} of this show`));
  }
  return { seated, problems };
}

/** A problem at each of these places, if there are several. Each names another's line. */
export function repeats(places: readonly Place[], subject: string): FileProblem[] {
  if (places.length < 2) return [];
  return places.map((place, index) => {
    const other = places[index === 0 ? 1 : 0];
    return { ...place, message: `${subject} is also on line ${other?.line}.` };
  });
}

/** The unclaimed places of an unreserved show by their kind, blocked ones last. */
function freePlaces(state: ShowState, now: Date): Map<Seat['access'], Seat[]> {
  const withStatus = (status: SeatStatus): Seat[] =>
    state.layout.seats.filter(
      (place) => seatStatus(state, place, now) === status && !setAsideOf(state, place, now),
    );
  return groupBy([...withStatus('AVAILABLE'), ...withStatus('BLOCKED')], ({ access }) => access);
}

function takePlace(free: Map<Seat['access'], Seat[]>, ticket: OldTicket): Seat | string {
  return /wheelchair/i.test(ticket.seat)
    ? (free.get('WHEELCHAIR')?.shift() ?? 'The show has no wheelchair space left.')
    : (free.get('STANDARD')?.shift() ?? 'The show has no place left. Raise its capacity.');
}

/** A string says why the ticket cannot have its seat. */
function seatOf(state: ShowState, ticket: OldTicket, now: Date): Seat | string {
  const { layout, claims } = state;
  if (ticket.seat === '') return 'The seat is missing.';
  const seat = layout.find(ticket.seat) ?? layout.find(plainLabel(ticket.seat));
  if (!seat) {
    return `The show has no seat ${quoted(ticket.seat)}. Its seats are named like ${layout.seats[0]?.label}.`;
  }
  const claim = claims[seat.index];
  if (claim && !claim.expiresAt) return `Seat ${seat.label} is already sold in Usher.`;
  if (claim?.expiresAt && isLive(claim.expiresAt, now)) {
    return `Seat ${seat.label} is held or reserved in Usher.`;
  }
  const setAside = setAsideOf(state, seat, now);
  return setAside ? `Seat ${seat.label} is set aside for ${quoted(setAside.name)}.` : seat;
}

/** Other systems write D4 as D-4, D/4 or D04. */
function plainLabel(label: string): string {
  return label.replace(/(?<=\p{L})[\s/:.-]*0*(?=\d+$)/u, '');
}
