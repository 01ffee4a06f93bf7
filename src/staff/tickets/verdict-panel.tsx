import { type ReactNode, useEffect } from 'react';
import { formatTime } from '../../ui/dates.ts';
import { Icon } from '../../ui/icon.tsx';
import type { PartyTicketFragment as Ticket } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Glyph } from '../ui/glyph.tsx';
import { seatsOf, startOf, WhichShow } from './parties.tsx';
import type { Admission, Refusal, Verdict } from './use-scans.ts';
import { isPlace } from '../ui/seat-names.ts';

const HEADLINES: Partial<Record<string, string>> = {
  ALREADY_CHECKED_IN: 'Already used',
  TICKET_CANCELED: 'Cancelled',
  TICKET_UNPAID: 'Not paid',
  UNKNOWN_TICKET: 'Not a ticket',
};

const ACCESS = { STANDARD: '', WHEELCHAIR: ' · Wheelchair space', COMPANION: ' · Companion' };

const BUZZES_MS: Partial<Record<Verdict['kind'], number[]>> = {
  admitted: [60],
  refused: [200, 80, 200],
  unanswered: [200, 80, 200],
};

export function VerdictPanel({ verdict }: { verdict: Verdict }): ReactNode {
  useEffect(() => {
    const buzz = BUZZES_MS[verdict.kind];
    // Safari cannot vibrate.
    if (buzz && 'vibrate' in navigator) navigator.vibrate(buzz);
  }, [verdict]);
  return (
    <div className={`verdict ${verdict.kind}`} role="alert">
      <Words verdict={verdict} />
    </div>
  );
}

function Words({ verdict }: { verdict: Verdict }): ReactNode {
  switch (verdict.kind) {
    case 'ready':
      return <Headline icon={<Glyph name="scan" />}>Scan a ticket</Headline>;
    case 'passed':
      return (
        <>
          <Headline icon={<Glyph name="scan" />}>Next ticket</Headline>
          <p>Last in: {seatsOf(verdict.tickets)}</p>
        </>
      );
    case 'checking':
      return <Headline icon={<span className="usher-spinner" />}>Checking…</Headline>;
    case 'found':
      return (
        <p className="kind">
          {count(verdict.parties.length, 'booking')} found. Nobody is admitted yet.
        </p>
      );
    case 'admitted':
      return <Admitted {...verdict} />;
    case 'undone':
      return (
        <>
          <Headline icon={<Icon name="back" />}>Undone</Headline>
          <p className="kind">{seatsOf(verdict.tickets)} can be scanned again.</p>
        </>
      );
    case 'refused':
      return <Refused {...verdict} />;
    case 'unanswered':
      return (
        <>
          <Headline icon={<Icon name="offline" />}>{verdict.title}</Headline>
          <p className="kind">{verdict.message}</p>
        </>
      );
  }
}

function Headline({ icon, children }: { icon: ReactNode; children: string }): ReactNode {
  return (
    <p className="headline">
      {icon}
      {children}
    </p>
  );
}

function Admitted({ tickets, party }: Admission): ReactNode {
  const isParty = tickets.length > 1;
  const kinds = tickets.map(kindOf);
  const tally = (kind: string): string => `${kinds.filter((k) => k === kind).length} × ${kind}`;
  const notes = new Set(tickets.flatMap(({ doorNote }) => doorNote ?? []));
  return (
    <>
      <Headline icon={<Glyph name="tick" />}>
        {isParty ? `Admitted ${tickets.length}` : 'Admitted'}
      </Headline>
      <p className={isParty || tickets.some(({ label }) => isPlace(label)) ? 'kind' : 'seat-label'}>
        {seatsOf(tickets)}
      </p>
      <p className="kind">{isParty ? [...new Set(kinds)].map(tally).join(', ') : kinds}</p>
      {[...notes].map((note) => (
        <p key={note} className="door-note">
          {note}
        </p>
      ))}
      <WhichShow show={party.show} />
    </>
  );
}

function kindOf({ ticketType, access }: Ticket): string {
  return ticketType.name + ACCESS[access];
}

function Refused(refusal: Refusal): ReactNode {
  const { ticket } = refusal;
  const [headline, reason] = explain(refusal, useStaff().now);
  return (
    <>
      <Headline icon={<Glyph name="cross" />}>{headline}</Headline>
      <p className="kind">{reason}</p>
      {ticket && <WhichShow show={(ticket.exchangedFor ?? ticket.party).show} />}
      {ticket && !ticket.exchangedFor && (
        <p>
          {isPlace(ticket.label) ? 'Unreserved' : `Seat ${ticket.label}`} · Booking{' '}
          {ticket.party.bookingNumber}
        </p>
      )}
    </>
  );
}

function explain(refusal: Refusal, now: string): [headline: string, reason: string] {
  const { code, message, ticket, wasAnyShowAllowed } = refusal;
  const headline = HEADLINES[code] ?? 'Not admitted';
  if (!ticket) return [headline, message];
  const { show } = ticket.party;
  if (code === 'WRONG_CINEMA') return ['Wrong cinema', `This ticket is for ${show.cinema.name}`];
  if (ticket.exchangedFor) {
    const { bookingNumber, tickets } = ticket.exchangedFor;
    return ['Exchanged', `For booking ${bookingNumber}: ${seatsOf(tickets) || 'since cancelled'}`];
  }
  if (code === 'ALREADY_CHECKED_IN' && ticket.checkedInAt) {
    return [headline, `Came in at ${formatTime(ticket.checkedInAt, show.cinema)}`];
  }
  if (code !== 'WRONG_SHOW') return [headline, message];
  const reason = `This ticket is for ${startOf(show, show.cinema, now)}`;
  if (!wasAnyShowAllowed) return ['Wrong show', reason];
  return [show.startsAt > now ? 'Too early' : 'Show is over', reason];
}
