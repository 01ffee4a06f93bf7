import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { SendMailOptions } from 'nodemailer';
import { sum } from '../../domain/money.ts';
import { liveTickets, type Booking } from '../../domain/sales/booking.ts';
import { seatList, type Sale } from './sale.ts';

type Attachment = NonNullable<SendMailOptions['attachments']>[number];

/**
 * The booking's calendar entry as it stands, which replaces or cancels any that was sent before.
 * Calendars are often shared, so the entry has neither the link nor the codes.
 */
export function calendarFile(sale: Sale, sender: string, now: Date): Attachment | null {
  const { booking, replaced, show, movie, cinema, hall, say } = sale;
  // An exchanged booking sends no entry: its replacement takes the entry over.
  if (!booking || booking.exchangedForId) return null;
  const first = replaced[0] ?? booking;
  const seats = liveTickets(booking).map((ticket) => ticket.label);
  const isCanceled = seats.length === 0;
  const event = {
    id: `${first.id}@usher`,
    sequence: sequenceOf(first, [...replaced, booking], now),
    stamp: now,
    status: isCanceled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    // RFC 5545 has no escape for a double quote in a parameter, though the library invents one.
    organizer: { name: cinema.name.replaceAll('"', "'"), email: cinema.email ?? sender },
    start: show.startsAt,
    end: show.endsAt,
    summary: movie.title,
    location: `${cinema.name}, ${cinema.address ?? cinema.city}`,
    description: say('calendarEntry', {
      hall: hall.name,
      isCanceled,
      seats: seatList(sale, seats),
      number: booking.number,
    }),
  };
  const method = isCanceled ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.PUBLISH;
  return {
    filename: 'show.ics',
    contentType: `text/calendar; charset=utf-8; method=${method}`,
    content: ical({ prodId: '//Usher//Tickets//EN', method, events: [event] }).toString(),
  };
}

/**
 * A calendar keeps the version with the highest sequence. This one rises with time, and with each
 * ticket given up, so that a cancellation or an exchange within the same second still wins.
 */
function sequenceOf(first: Booking, bookings: readonly Booking[], now: Date): number {
  const seconds = Math.max(0, Math.floor((now.getTime() - first.createdAt.getTime()) / 1000));
  return seconds + sum(bookings, (each) => each.tickets.length - liveTickets(each).length);
}
