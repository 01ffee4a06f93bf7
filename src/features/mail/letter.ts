import { LRUCache } from 'lru-cache';
import { formatMoney, sum } from '../../domain/money.ts';
import { discountOf, subtotalOf, taxOf, totalOf, wholePrice } from '../../domain/prices.ts';
import { liveTickets, type Ticket } from '../../domain/sales/booking.ts';
import { customerCancelsUntil, customerLosesFee } from '../../domain/sales/cancellation-terms.ts';
import type { Correspondence } from './correspondence.ts';
import type { Notice } from './notice.ts';
import { seatList, type Sale } from './sale.ts';

/** Past this, a mail grows too large to be shown whole. The link has them all. */
const MAX_TICKETS = 20;

type Fact = readonly [name: string, value: string];

/** All that a mail about a show may speak of, when it has no sale. */
export type Occasion = Correspondence & Pick<Sale, 'show' | 'hall' | 'movie'>;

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
  const { movie, booking, say } = sale;
  const { title } = movie;
  const live = booking ? liveTickets(booking) : [];
  switch (notice.kind) {
    case 'CONFIRMATION': {
      const letter = plain(sale, say('confirmationHeading'), say('confirmation', { title }));
      return withTickets(letter, sale, live, now);
    }
    case 'EXCHANGE': {
      const { refundDue } = notice;
      const refund = refundDue > 0 && say('exchangeRefund', { amount: moneyOf(sale, refundDue) });
      const letter = plain(sale, say('exchangeHeading'), say('exchange'), refund);
      return withTickets(letter, sale, live, now);
    }
    case 'SHOW_MOVED': {
      const letter = moved(notice, sale, live);
      return letter && withTickets(letter, sale, live, now);
    }
    case 'MESSAGE':
      return live.length > 0 ? message(notice, sale) : null;
    case 'CANCELLATION':
      return cancellation(notice, sale, live);
    case 'REFUND': {
      const amount = moneyOf(sale, notice.amount);
      if (notice.hasFailed) {
        return plain(sale, say('refundFailedHeading'), say('refundFailed', { amount }));
      }
      const words = say(notice.toGiftCard ? 'refundToGiftCard' : 'refund', { amount });
      return plain(sale, say('refundHeading'), words);
    }
    case 'PAYMENT_NOT_TAKEN': {
      // A customer with live tickets has paid for them in another tab or at the till.
      const values = { amount: moneyOf(sale, notice.amount), isBooked: live.length > 0 };
      return plain(sale, say('notTakenHeading', values), say('notTaken', values));
    }
  }
}

function moved(
  { from, isOtherHall = false, hasOtherSeats = false }: Extract<Notice, { kind: 'SHOW_MOVED' }>,
  sale: Sale,
  live: Ticket[],
): Letter | null {
  const { say, show, hall, movie } = sale;
  const oldStart = new Date(from);
  const isRetimed = oldStart.getTime() !== show.startsAt.getTime();
  if (!isRetimed && !isOtherHall && !hasOtherSeats) return null;
  const times = { time: timeOf(sale, show.startsAt), oldTime: timeOf(sale, oldStart) };
  const seats = live.map(({ label }) => label);
  const keptSeats = isOtherHall || show.seating === 'UNRESERVED' ? 'ticketsWork' : 'seatsStay';
  return plain(
    sale,
    say(isRetimed || isOtherHall ? 'movedHeading' : 'reseatedHeading'),
    isRetimed && say('moved', { title: movie.title, ...times }),
    isOtherHall && say('movedHall', { title: movie.title, hall: hall.name }),
    hasOtherSeats && say('reseated', { seats }),
    say(hasOtherSeats ? 'ticketsWork' : keptSeats),
  );
}

function cancellation(
  { labels, withShow, reason, refundDue }: Extract<Notice, { kind: 'CANCELLATION' }>,
  sale: Sale,
  live: Ticket[],
): Letter {
  const { say } = sale;
  const what = withShow ? 'show' : live.length > 0 ? 'part' : 'booking';
  const letter = plain(
    sale,
    say('canceledHeading', { what }),
    withShow && say('showCanceled'),
    say('ticketsCanceled', { count: labels.length, seats: seatList(sale, labels) }),
    live.length > 0 &&
      say('seatsKept', {
        seats: seatList(
          sale,
          live.map(({ label }) => label),
        ),
      }),
    refundDue > 0 && say('refundDue', { amount: moneyOf(sale, refundDue) }),
  );
  const facts: readonly Fact[] = reason ? [[say('reason'), reason], ...letter.facts] : letter.facts;
  return { ...letter, facts, updatesCalendar: true };
}

function message(
  { subject, paragraphs }: Extract<Notice, { kind: 'MESSAGE' }>,
  sale: Sale,
): Letter {
  const [first = '', ...rest] = paragraphs;
  const letter = plain(sale, subject, first);
  return { ...letter, paragraphs: [...letter.paragraphs, ...rest] };
}

function plain(sale: Sale, heading: string, ...sentences: (string | false)[]): Letter {
  const { booking, url, say } = sale;
  const link = { label: say(booking ? 'openBooking' : 'chooseAgain'), url };
  const letter = aboutShow(sale, link, heading, sentences.filter(Boolean).join(' '));
  if (!booking) return letter;
  return { ...letter, facts: [...letter.facts, [say('booking'), booking.number]] };
}

export function aboutShow(
  occasion: Occasion,
  link: Letter['link'],
  heading: string,
  paragraph: string,
): Letter {
  const { cinema, show, movie, hall, contact, say } = occasion;
  const time = timeOf(occasion, show.startsAt, 'medium');
  const name = contact.contactName ?? '';
  return {
    subject: say('subject', { heading, title: movie.title, time }),
    heading,
    paragraphs: [say('greeting', { name, isNamed: name !== '' }), paragraph],
    facts: [
      [say('film'), movie.title],
      [say('when'), timeOf(occasion, show.startsAt)],
      [say('where'), `${cinema.name}, ${hall.name}`],
    ],
    tickets: [],
    link,
    notes: [],
    updatesCalendar: false,
  };
}

function withTickets(letter: Letter, sale: Sale, live: Ticket[], now: Date): Letter | null {
  if (live.length === 0) return null;
  const { cinema, show, say } = sale;
  const parts = Object.entries({
    [say('fees')]: subtotalOf(live, 'FEE'),
    [say('tax')]: sum(live, taxOf),
    [say('saved')]: discountOf(live),
  }).filter(([, amount]) => amount > 0);
  const until = customerCancelsUntil({ cinema, startsAt: show.startsAt }, sale.hold);
  const losesFee = customerLosesFee(cinema, sale.hold) && subtotalOf(live, 'FEE') > 0;
  return {
    ...letter,
    updatesCalendar: true,
    paragraphs: [...letter.paragraphs, ...howToPay(sale, live)],
    facts: [
      ...letter.facts,
      [say('total'), moneyOf(sale, totalOf(live))],
      ...parts.map(([name, amount]): Fact => [name, moneyOf(sale, amount)]),
    ],
    tickets: live.slice(0, MAX_TICKETS).map((ticket) => ({
      seat: show.seating === 'UNRESERVED' ? say('unreserved') : say('seat', { seat: ticket.label }),
      details: [
        `${ticket.ticketType}, ${moneyOf(sale, wholePrice(ticket))}`,
        ticket.doorNote,
      ].filter((line) => line !== null),
      code: ticket.code,
    })),
    notes: [
      live.length > MAX_TICKETS && say('allTickets', { count: live.length }),
      until && now < until && say('cancelUntil', { time: timeOf(sale, until) }),
      until && now < until && losesFee && say('feeKept'),
      say('keepLink'),
    ].filter((note) => typeof note === 'string'),
  };
}

function howToPay(sale: Sale, live: Ticket[]): string[] {
  const payBy = sale.booking?.payBy;
  if (!payBy) return [];
  return [sale.say('payBy', { amount: moneyOf(sale, totalOf(live)), time: timeOf(sale, payBy) })];
}

/** Kept, since making a format takes far longer than using one. */
const timeFormats = new LRUCache<string, Intl.DateTimeFormat>({ max: 100 });

export function timeOf(
  { locale, cinema }: Correspondence,
  time: Date,
  day: 'full' | 'medium' = 'full',
): string {
  const { timeZone } = cinema;
  const name = `${locale} ${timeZone} ${day}`;
  const format =
    timeFormats.get(name) ??
    new Intl.DateTimeFormat(locale, { timeZone, dateStyle: day, timeStyle: 'short' });
  timeFormats.set(name, format);
  return format.format(time);
}

function moneyOf({ hold, locale }: Sale, amount: number): string {
  return formatMoney({ amount, currency: hold.currency }, locale);
}
