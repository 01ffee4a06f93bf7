import { DateTime } from 'luxon';
import { sum, writeAmount, type Money } from '../domain/money.ts';
import type { Cinema } from './choose-cinema.ts';

interface Seat {
  readonly price: Pick<Money, 'amount'>;
  readonly fee: Pick<Money, 'amount'>;
  readonly tax: Pick<Money, 'amount'>;
  readonly label: string;
  readonly ticketType: { readonly name: string };
}

export interface Booking {
  readonly number: string;
  readonly status: string;
  readonly channel: string;
  readonly createdAt: string;
  readonly paymentReference: string | null;
  readonly contact: Record<'name' | 'email' | 'phone', string | null>;
  readonly seats: readonly Seat[];
  readonly canceledSeats: readonly Pick<Seat, 'label'>[];
  readonly show: {
    readonly reference: string | null;
    readonly startsAt: string;
    readonly hall: { readonly name: string };
    readonly movie: { readonly title: string };
  };
}

export const BOOKING_FIELDS = `
  number status channel createdAt paymentReference contact { name email phone }
  seats { label ticketType { name } price { amount } fee { amount } tax { amount } }
  canceledSeats { label }
  show { reference startsAt hall { name } movie { title } }`;

/** Each column's heading, and how to fill it. Times are on the cinema's clock. */
export function bookingColumns({
  timeZone,
  currency,
}: Cinema): Record<string, (booking: Booking) => string | number | null> {
  const time = (instant: string): string =>
    DateTime.fromISO(instant, { zone: timeZone }).toFormat('yyyy-MM-dd HH:mm');
  const total = (seats: readonly Seat[], part: 'price' | 'fee' | 'tax'): string =>
    writeAmount(
      sum(seats, (seat) => seat[part].amount),
      currency,
    );
  return {
    number: (it) => it.number,
    status: (it) => it.status,
    booked: (it) => time(it.createdAt),
    channel: (it) => it.channel,
    film: (it) => it.show.movie.title,
    hall: (it) => it.show.hall.name,
    start: (it) => time(it.show.startsAt),
    'show reference': (it) => it.show.reference,
    tickets: (it) => it.seats.length,
    seats: (it) => it.seats.map((seat) => seat.label).join(', '),
    'ticket types': (it) => it.seats.map((seat) => seat.ticketType.name).join(', '),
    'cancelled seats': (it) => it.canceledSeats.map((seat) => seat.label).join(', '),
    total: (it) => total(it.seats, 'price'),
    fees: (it) => total(it.seats, 'fee'),
    tax: (it) => total(it.seats, 'tax'),
    currency: () => currency,
    'payment reference': (it) => it.paymentReference,
    name: (it) => it.contact.name,
    email: (it) => it.contact.email,
    phone: (it) => it.contact.phone,
  };
}
