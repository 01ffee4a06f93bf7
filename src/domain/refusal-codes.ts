import type { Cause } from './cause.ts';

/** What a caller can name by an id. */
export type Thing =
  | 'booking'
  | 'bookingOrShow'
  | 'cinema'
  | 'discount'
  | 'giftCard'
  | 'hall'
  | 'hallInCinema'
  | 'hold'
  | 'key'
  | 'mail'
  | 'movie'
  | 'payment'
  | 'person'
  | 'priceList'
  | 'priceListInCinema'
  | 'refund'
  | 'show'
  | 'ticket'
  | 'phoneCall'
  | 'waitlistEntry'
  | 'webhookDelivery'
  | 'webhookEndpoint';

type Seats = { seats: readonly string[] };

/**
 * Every refusal's code, with the values that its message needs, or null for none. Each code also
 * has a message in `src/messages` and a line in docs/refusals.md.
 */
export interface RefusalValues {
  INVALID_INPUT: { field: string; cause: Cause; id?: string };
  NOT_FOUND: { thing: Thing };
  IDEMPOTENCY_KEY_REUSED: null;

  // The catalogue
  EDITED_MEANWHILE: null;
  HALL_BUSY:
    | { by: 'newShow' | 'longerFilm' }
    | { by: 'show'; id: string; title: string; minutes: number; time: string; date: string };
  INVALID_FILE: { count: number };
  SHOW_CANCELED: null;
  SHOW_HAS_SALES: { change: 'hall' | 'film' | 'draft' | 'seating' };
  DOES_NOT_FIT: { count: number };

  // Choosing seats
  SALES_NOT_OPEN: null;
  SALES_CLOSED: { isShowCanceled: boolean };
  SIGN_IN_REQUIRED: null;
  NOT_ADMITTED: { hadTurn: boolean };
  UNKNOWN_SEAT: { seat: string };
  SEATS_UNAVAILABLE: Seats;
  SEATS_ON_SALE: null;
  NOT_ENOUGH_SEATS: { lack: 'category' | 'together' | 'seats' };
  TOO_MANY_SEATS: { limit: number; already: number };
  ADDRESS_LIMIT_REACHED: { on: 'hold' | 'waitlist' };
  SINGLE_GAP: Seats;
  GROUP_INCOMPLETE: Seats;
  COMPANION_NEEDS_WHEELCHAIR: Seats;
  TICKET_TYPE_UNAVAILABLE: { seat: string; isNamed: boolean; ticketType: string };

  // Codes
  CODE_UNKNOWN: null;
  CODE_NOT_VALID: { why: 'early' | 'ended' | 'membershipEnded' };
  CODE_NOT_APPLICABLE: { to: 'film' | 'show' | 'day' | 'channel' | 'tickets' };
  CODE_USED_UP: {
    giftCard: 'no' | 'empty' | 'reserved';
    ticketsLeft: number;
    isForCustomer: boolean;
  };
  CODE_NEEDED: null;
  CODE_IS_GIFT_CARD: null;

  // Tickets
  UNKNOWN_TICKET: null;
  WRONG_CINEMA: null;
  WRONG_SHOW: null;
  ALREADY_CHECKED_IN: null;
  TICKET_CANCELED: { wasExchanged: boolean; isShowCanceled: boolean };
  TICKET_USED: { seat: string };
  TICKET_UNPAID: null;

  // The box office
  RESERVATIONS_CLOSED: { minutes: number };
  BOOKING_CANCELED: { wasExchanged: boolean };

  // Exchanges by customers
  EXCHANGE_NOT_ALLOWED: { why: 'terms' | 'late' | 'partner' | 'unpaid' | 'fewer' };
  BOOKING_CHANGED: null;
  HOLD_IS_EXCHANGE: null;

  // People
  WRONG_CREDENTIALS: { secret: 'password' | 'pin' };
  TOO_MANY_ATTEMPTS: { secret: 'password' | 'pin' | 'code' };
  NEEDS_MANAGER: { action: 'refund' | 'complimentary' };

  // Mail and webhooks
  NO_EMAIL_ADDRESS: null;
  TOO_MANY_ENDPOINTS: { limit: number };

  // Payments. Amounts are in minor units.
  PAYMENTS_NOT_SET_UP: null;
  NOTHING_TO_PAY: { on: 'hold' | 'booking' };
  AMOUNT_NOT_PAYABLE: { isTooSmall: boolean };
  TOO_MANY_PAYMENTS: null;
  PROVIDER_UNAVAILABLE: null;
  TENDERS_DO_NOT_ADD_UP: { tendered: number; total: number };
  PAYMENT_IN_PROGRESS: { step: 'capture' | 'refund' };
  PAYMENT_DISPUTED: null;
  REFUND_TOO_LARGE: { left: number };

  // Holds and bookings
  HOLD_EXPIRED: null;
  HOLD_RELEASED: { isShowCanceled: boolean };
  HOLD_ALREADY_CONFIRMED: null;
  HOLD_LIMIT_REACHED: null;
  PAYMENT_REQUIRED: null;
  TOTAL_CHANGED: null;
  SHOW_MOVED: null;
  CANCELLATION_NOT_ALLOWED: null;
  CANCELLATION_CLOSED: null;
}
