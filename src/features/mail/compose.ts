import ical, { ICalCalendarMethod } from 'ical-generator';
import type { SendMailOptions } from 'nodemailer';
import { liveTickets, type Booking } from '../../domain/sales/booking.ts';
import { qrPng } from '../tickets/qr.ts';
import { htmlOf, imageIdOf } from './html.ts';
import type { Letter } from './letter.ts';
import type { Sale } from './sale.ts';
import { textOf } from './text.ts';

/** A message's subject, bodies and attachments. */
export async function compose(letter: Letter, sale: Sale, now: Date): Promise<SendMailOptions> {
  const images = await Promise.all(
    letter.tickets.map(async ({ code }, index) => ({
      filename: `ticket-${index + 1}.png`,
      content: await qrPng(code),
      cid: imageIdOf(code),
    })),
  );
  const calendars = (sale.booking && images.length > 0 ? [sale.booking] : []).map((booking) => ({
    filename: 'show.ics',
    contentType: 'text/calendar; charset=utf-8; method=PUBLISH',
    content: calendarOf(sale, booking, now),
  }));
  return {
    subject: letter.subject,
    text: textOf(letter, sale.cinema),
    html: htmlOf(letter, sale.cinema),
    attachments: [...images, ...calendars],
  };
}

/** Calendars are often shared, so the event has neither the link nor the codes. */
function calendarOf({ show, movie, cinema, hall }: Sale, booking: Booking, now: Date): string {
  const seats = liveTickets(booking).map((ticket) => ticket.label);
  const event = {
    // The same id with a higher sequence makes a moved show replace its earlier entry.
    id: `${booking.id}@usher`,
    sequence: Math.max(0, Math.floor((now.getTime() - booking.createdAt.getTime()) / 1000)),
    stamp: now,
    start: show.startsAt,
    end: show.endsAt,
    summary: movie.title,
    location: `${cinema.name}, ${cinema.address ?? cinema.city}`,
    description: `${hall.name}: ${seats.join(', ')}\nBooking ${booking.number}`,
  };
  const method = ICalCalendarMethod.PUBLISH;
  return ical({ prodId: '//Usher//Tickets//EN', method, events: [event] }).toString();
}
