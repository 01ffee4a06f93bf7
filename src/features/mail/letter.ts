import type { Cinema } from '../../db/generated/client.ts';
import { formatMoney, sum } from '../../domain/money.ts';
import { subtotalOf, taxOf, totalOf, wholePrice } from '../../domain/prices.ts';
import { liveTickets, type Ticket } from '../../domain/sales/booking.ts';
import { customerCancelsUntil } from '../../domain/sales/cancellation-terms.ts';
import type { Notice } from './notice.ts';
import type { Sale } from './sale.ts';

/** Past this, a mail grows too large to be shown whole. The link has them all. */
const MAX_TICKETS = 20;

type Fact = readonly [name: string, value: string];

/** A mail's words, as plain text. The HTML and the text versions both say exactly this. */
export interface Letter {
  readonly subject: string;
  readonly heading: string;
  readonly paragraphs: readonly string[];
  readonly facts: readonly Fact[];
  readonly tickets: readonly { seat: string; details: string[]; code: string }[];
  readonly link: { readonly label: string; readonly url: string };
  readonly notes: readonly string[];
  readonly updatesCalendar: boolean;
}

/** The words for a notice, or null if later events have made it out of date. */
export function letterOf(notice: Notice, sale: Sale, now: Date): Letter | null {
  const { cinema, show, movie, booking } = sale;
  const live = booking ? liveTickets(booking) : [];
  const money = (amount: number): string => moneyOf(sale, amount);
  switch (notice.kind) {
    case 'CONFIRMATION': {
      const words = `Your seats for ${movie.title} are booked. Show each QR code at the door.`;
      return withTickets(plain(sale, 'Your tickets', words), sale, live, now);
    }
    case 'EXCHANGE': {
      const { refundDue } = notice;
      const words =
        'We have exchanged your seats. Use these tickets, as the old ones no longer work.' +
        (refundDue > 0 ? ` They cost less, so we are refunding ${money(refundDue)}.` : '');
      return withTickets(plain(sale, 'Your new tickets', words), sale, live, now);
    }
    case 'SHOW_MOVED': {
      const from = new Date(notice.from);
      if (from.getTime() === show.startsAt.getTime()) return null;
      const words =
        `${movie.title} now starts on ${timeOf(cinema, show.startsAt)}, instead of ` +
        `${timeOf(cinema, from)}. You keep your seats, and your tickets still work.`;
      return withTickets(plain(sale, 'Your show has moved', words), sale, live, now);
    }
    case 'CANCELLATION':
      return cancellation(notice, sale, live);
    case 'REFUND': {
      const words = `We have refunded ${money(notice.amount)}. A refund to a card can take some days to show.`;
      return plain(sale, 'Your refund', words);
    }
    case 'PAYMENT_NOT_TAKEN': {
      // A customer with live tickets has paid for them in another tab or at the till.
      const [heading, outcome] =
        live.length > 0
          ? [
              'You have not been charged twice',
              'These seats were booked already, and that booking stands.',
            ]
          : ['You have not been charged', 'No seats are booked.'];
      const words =
        `Your payment of ${money(notice.amount)} was not taken. ${outcome} ` +
        'Your bank may show the amount as pending for some days.';
      return plain(sale, heading, words);
    }
  }
}

function cancellation(
  { labels, withShow, reason, refundDue }: Extract<Notice, { kind: 'CANCELLATION' }>,
  sale: Sale,
  live: Ticket[],
): Letter {
  const what = withShow ? 'Your show' : live.length > 0 ? 'Part of your booking' : 'Your booking';
  const sentences = [
    withShow && 'Sorry, this show will not go ahead.',
    `Your ticket${labels.length > 1 ? 's' : ''} for ${labels.join(', ')} can no longer be used.`,
    live.length > 0 && `You keep ${live.map((ticket) => ticket.label).join(', ')}.`,
    refundDue > 0 && `You are due a refund of ${moneyOf(sale, refundDue)}.`,
  ];
  const letter = plain(sale, `${what} is cancelled`, sentences.filter(Boolean).join(' '));
  const facts: readonly Fact[] = reason ? [['Reason', reason], ...letter.facts] : letter.facts;
  return { ...letter, facts, updatesCalendar: true };
}

function plain(sale: Sale, heading: string, words: string): Letter {
  const { cinema, show, movie, hall, hold, booking, url } = sale;
  return {
    subject: `${heading}: ${movie.title}, ${timeOf(cinema, show.startsAt, 'medium')}`,
    heading,
    paragraphs: [hold.contactName ? `Hello ${hold.contactName},` : 'Hello,', words],
    facts: [
      ['Film', movie.title],
      ['When', timeOf(cinema, show.startsAt)],
      ['Where', `${cinema.name}, ${hall.name}`],
      ...(booking ? [['Booking', booking.number] as const] : []),
    ],
    tickets: [],
    link: { label: booking ? 'Open your booking' : 'Choose seats again', url },
    notes: [],
    updatesCalendar: false,
  };
}

function withTickets(letter: Letter, sale: Sale, live: Ticket[], now: Date): Letter | null {
  if (live.length === 0) return null;
  const { cinema, show } = sale;
  const parts = Object.entries({
    'Incl. fees': subtotalOf(live, 'FEE'),
    'Incl. tax': sum(live, taxOf),
  }).filter(([, amount]) => amount > 0);
  const until = customerCancelsUntil({ cinema, startsAt: show.startsAt }, sale.hold);
  return {
    ...letter,
    updatesCalendar: true,
    paragraphs: [...letter.paragraphs, ...howToPay(sale, live)],
    facts: [
      ...letter.facts,
      ['Total', moneyOf(sale, totalOf(live))],
      ...parts.map(([name, amount]): Fact => [name, moneyOf(sale, amount)]),
    ],
    tickets: live.slice(0, MAX_TICKETS).map((ticket) => ({
      seat: `Seat ${ticket.label}`,
      details: [
        `${ticket.ticketType}, ${moneyOf(sale, wholePrice(ticket))}`,
        ticket.doorNote,
      ].filter((line) => line !== null),
      code: ticket.code,
    })),
    notes: [
      live.length > MAX_TICKETS && `The link has all ${live.length} of your tickets.`,
      until && now < until && `You can cancel through the link until ${timeOf(cinema, until)}.`,
      'Keep the link to yourself: whoever has it has your tickets.',
    ].filter((note) => typeof note === 'string'),
  };
}

function howToPay(sale: Sale, live: Ticket[]): string[] {
  const payBy = sale.booking?.payBy;
  if (!payBy) return [];
  return [
    `Please pay ${moneyOf(sale, totalOf(live))} at the box office by ` +
      `${timeOf(sale.cinema, payBy)}. After that, your seats go back on sale.`,
  ];
}

function timeOf({ locale, timeZone }: Cinema, time: Date, day: 'full' | 'medium' = 'full'): string {
  return time.toLocaleString(locale, { timeZone, dateStyle: day, timeStyle: 'short' });
}

function moneyOf({ hold, cinema }: Sale, amount: number): string {
  return formatMoney({ amount, currency: hold.currency }, cinema.locale);
}
