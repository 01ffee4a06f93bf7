import type { ReactNode } from 'react';
import { dayAt, formatDateTime, formatTime, type Region } from '../../ui/dates.ts';
import type {
  DoorPartyFragment as Party,
  PartyTicketFragment as Ticket,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { isPlace, seatList } from '../ui/seat-names.ts';

interface Admitting {
  readonly onAdmit: (tickets: readonly Ticket[]) => void;
}

export function FoundParties({
  parties,
  onAdmit,
}: Admitting & { parties: readonly Party[] }): ReactNode {
  return (
    <ul className="stack" aria-label="Bookings found">
      {parties.map((party) => (
        <li key={party.bookingNumber} className="party card stack">
          <p>
            <b>{party.name ?? 'No name'}</b> · {party.bookingNumber}
          </p>
          <WhichShow show={party.show} />
          <Choices party={party} onAdmit={onAdmit} />
        </li>
      ))}
    </ul>
  );
}

function Choices({ party, onAdmit }: Admitting & { party: Party }): ReactNode {
  const waiting = stillOutside(party);
  const inside = party.tickets.filter((ticket) => !waiting.includes(ticket));
  return (
    <>
      {inside.length > 0 && <p className="muted">Already in: {seatsOf(inside)}</p>}
      {waiting.length > 0 && (
        <button className="button primary" onClick={() => onAdmit(waiting)}>
          Admit {waiting.length > 1 ? `all ${waiting.length}` : seatsOf(waiting)}
        </button>
      )}
      {waiting.length > 1 && (
        <div className="row">
          {waiting.map((ticket) => (
            <button key={ticket.code} className="button" onClick={() => onAdmit([ticket])}>
              Only {isPlace(ticket.label) ? ticket.ticketType.name : ticket.label}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** Offered after a scan, so that a family need not show each of its tickets. */
export function RestOfParty({ party, onAdmit }: Admitting & { party: Party }): ReactNode {
  const waiting = stillOutside(party);
  if (waiting.length === 0) return null;
  return (
    <button className="button" onClick={() => onAdmit(waiting)}>
      Admit the other {waiting.length} of this booking
    </button>
  );
}

export function WhichShow({ show }: { show: Party['show'] }): ReactNode {
  const { now } = useStaff();
  return (
    <p>
      <b>{show.movie.title}</b>
      {show.movie.certificate && ` (${show.movie.certificate})`}
      <br />
      {show.hall.name} · {startOf(show, show.cinema, now)}
    </p>
  );
}

/** A show's start time, with its date unless that is today. */
export function startOf({ startsAt }: { startsAt: string }, region: Region, now: string): string {
  const isToday = dayAt(startsAt, region) === dayAt(now, region);
  return (isToday ? formatTime : formatDateTime)(startsAt, region);
}

export function seatsOf(tickets: readonly Ticket[]): string {
  return seatList(tickets);
}

function stillOutside({ tickets }: Party): Ticket[] {
  return tickets.filter(({ checkedInAt }) => !checkedInAt);
}
