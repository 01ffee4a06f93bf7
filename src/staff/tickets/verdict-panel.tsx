import { type ReactNode, useEffect } from 'react';
import { dayAt, formatDateTime, formatTime } from '../../ui/dates.ts';
import { Icon } from '../../ui/icon.tsx';
import type { ScannedTicketFragment as Ticket } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Glyph } from '../ui/glyph.tsx';
import type { Refusal, Verdict } from './use-scans.ts';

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
          <p>Last in: {verdict.ticket.label}</p>
        </>
      );
    case 'checking':
      return <Headline icon={<span className="spinner" />}>Checking…</Headline>;
    case 'admitted':
      return (
        <>
          <Headline icon={<Glyph name="tick" />}>Admitted</Headline>
          <p className="seat-label">{verdict.ticket.label}</p>
          <p className="kind">
            {verdict.ticket.ticketType.name}
            {ACCESS[verdict.ticket.access]}
          </p>
          {verdict.ticket.doorNote && <p className="door-note">{verdict.ticket.doorNote}</p>}
          <WhichShow ticket={verdict.ticket} />
        </>
      );
    case 'undone':
      return (
        <>
          <Headline icon={<Icon name="back" />}>Undone</Headline>
          <p className="kind">{verdict.ticket.label} can be scanned again.</p>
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

function Refused(refusal: Refusal): ReactNode {
  const { ticket } = refusal;
  const [headline, reason] = explain(refusal, useStaff().now);
  return (
    <>
      <Headline icon={<Glyph name="cross" />}>{headline}</Headline>
      <p className="kind">{reason}</p>
      {ticket && <WhichShow ticket={ticket} isTimeSaid={refusal.code === 'WRONG_SHOW'} />}
      {ticket && (
        <p>
          Seat {ticket.label} · Booking {ticket.bookingNumber}
        </p>
      )}
    </>
  );
}

function explain(refusal: Refusal, now: string): [headline: string, reason: string] {
  const { code, message, ticket, wasAnyShowAllowed } = refusal;
  const headline = HEADLINES[code] ?? 'Not admitted';
  if (code === 'ALREADY_CHECKED_IN' && ticket?.checkedInAt) {
    return [headline, `Came in at ${formatTime(ticket.checkedInAt, ticket.show.cinema)}`];
  }
  if (code !== 'WRONG_SHOW' || !ticket) return [headline, message];
  const reason = `This ticket is for ${startOf(ticket, now)}`;
  if (!wasAnyShowAllowed) return ['Wrong show', reason];
  return [ticket.show.startsAt > now ? 'Too early' : 'Show is over', reason];
}

function WhichShow({ ticket, isTimeSaid }: { ticket: Ticket; isTimeSaid?: boolean }): ReactNode {
  const { cinema, now } = useStaff();
  const { show } = ticket;
  const facts = [
    show.cinema.id !== cinema.id && show.cinema.name,
    show.hall.name,
    !isTimeSaid && startOf(ticket, now),
  ];
  return (
    <p>
      <b>{show.movie.title}</b>
      {show.movie.certificate && ` (${show.movie.certificate})`}
      <br />
      {facts.filter(Boolean).join(' · ')}
    </p>
  );
}

function startOf({ show: { startsAt, cinema } }: Ticket, now: string): string {
  const isToday = dayAt(startsAt, cinema) === dayAt(now, cinema);
  return (isToday ? formatTime : formatDateTime)(startsAt, cinema);
}
