import { customAlphabet } from 'nanoid';
import type { Channel } from '../caller.ts';
import { ID_ALPHABET, READABLE_ALPHABET } from '../ids.ts';
import type { PricedSeat } from '../prices.ts';
import { Refusal } from '../refusal.ts';

/** A ticket is identified by its id, so it stays the same ticket if its seat or code changes. */
export interface Ticket extends PricedSeat {
  readonly showId: string;
  readonly bookingId: string;
  readonly id: string;
  readonly position: number;
  readonly channel: Channel;
  readonly code: string;
  /** The barcode that another system sold it with, which admits as `code` does. */
  readonly importedCode: string | null;
  readonly checkedInAt: Date | null;
  readonly canceledAt: Date | null;
}

export interface Booking {
  readonly showId: string;
  readonly id: string;
  readonly holdId: string;
  readonly number: string;
  readonly linkToken: string;
  readonly status: 'CONFIRMED' | 'CANCELED';
  readonly channel: Channel;
  readonly ownerId: string;
  readonly currency: string;
  readonly paymentReference: string | null;
  /** Set while it is an unpaid reservation, whose claim on its seats runs out then. */
  readonly payBy: Date | null;
  /** Its tickets admit, and its seats are kept, whether or not it has been paid for. */
  readonly onInvoice: boolean;
  readonly exchangedFromId: string | null;
  readonly exchangedForId: string | null;
  /** The `number` and `hash` of the order that it was imported from. */
  readonly importedNumber: string | null;
  readonly importedHash: string | null;
  readonly importedShow: string | null;
  readonly createdAt: Date;
  readonly tickets: readonly Ticket[];
}

export const newBookingNumber: () => string = customAlphabet(READABLE_ALPHABET, 8);

/** A link token of 165 random bits. It is stored, not signed, to outlive any change of secret. */
export const newLinkToken: () => string = customAlphabet(ID_ALPHABET, 32);

export function liveTickets(booking: Booking): Ticket[] {
  return booking.tickets.filter((ticket) => !ticket.canceledAt);
}

export function bookingCanceled({ exchangedForId }: Booking): Refusal {
  return new Refusal('BOOKING_CANCELED', { wasExchanged: exchangedForId !== null });
}
