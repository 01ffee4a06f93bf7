/** Each code has a line in docs/refusals.md. */
export type RefusalCode =
  | 'INVALID_INPUT'
  | 'NOT_FOUND'
  | 'IDEMPOTENCY_KEY_REUSED'
  // Catalogue
  | 'HALL_BUSY'
  | 'INVALID_FILE'
  | 'SHOW_CANCELED'
  | 'SHOW_HAS_SALES'
  // Choosing seats
  | 'SALES_NOT_OPEN'
  | 'SALES_CLOSED'
  | 'SIGN_IN_REQUIRED'
  | 'NOT_ADMITTED'
  | 'UNKNOWN_SEAT'
  | 'SEATS_UNAVAILABLE'
  | 'NOT_ENOUGH_SEATS'
  | 'TOO_MANY_SEATS'
  | 'ADDRESS_LIMIT_REACHED'
  | 'SINGLE_GAP'
  | 'GROUP_INCOMPLETE'
  | 'COMPANION_NEEDS_WHEELCHAIR'
  | 'TICKET_TYPE_UNAVAILABLE'
  // Tickets
  | 'UNKNOWN_TICKET'
  | 'WRONG_SHOW'
  | 'ALREADY_CHECKED_IN'
  | 'TICKET_CANCELED'
  | 'TICKET_USED'
  | 'TICKET_UNPAID'
  // The box office
  | 'RESERVATIONS_CLOSED'
  | 'BOOKING_CANCELED'
  // Mail and webhooks
  | 'NO_EMAIL_ADDRESS'
  | 'TOO_MANY_ENDPOINTS'
  // Payments
  | 'PAYMENTS_NOT_SET_UP'
  | 'NOTHING_TO_PAY'
  | 'AMOUNT_NOT_PAYABLE'
  | 'TOO_MANY_PAYMENTS'
  | 'PROVIDER_UNAVAILABLE'
  | 'TENDERS_DO_NOT_ADD_UP'
  | 'PAYMENT_IN_PROGRESS'
  | 'REFUND_TOO_LARGE'
  | 'TOTAL_CHANGED'
  | 'SHOW_MOVED'
  // Holds and bookings
  | 'HOLD_EXPIRED'
  | 'HOLD_RELEASED'
  | 'HOLD_ALREADY_CONFIRMED'
  | 'HOLD_LIMIT_REACHED'
  | 'PAYMENT_REQUIRED'
  | 'CANCELLATION_NOT_ALLOWED'
  | 'CANCELLATION_CLOSED';

/** An expected "no". It is returned, never thrown, and its message is fit to show a customer. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    readonly message: string,
  ) {}
}

export class InvalidInput extends Refusal {
  /** `field` is a path into the input, such as `seats[3].row`. */
  constructor(
    readonly field: string,
    cause: string,
  ) {
    super('INVALID_INPUT', `${field}: ${cause}`);
  }
}

export function notFound(thing: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no such ${thing}.`);
}
