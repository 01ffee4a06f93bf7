import type { CodedCause } from '../domain/cause.ts';
import type { CodedReason } from '../domain/reason.ts';
import type { RefusalCode } from '../domain/refusal.ts';
import { giftCard } from './en-gift-card.ts';
import { pageHead } from './en-page-head.ts';
import { waitlist } from './en-waitlist.ts';

const SEATS = '{seatsCount, plural, one {Seat} other {Seats}} {seats}';
const ID = '{showsId, select, true { ({id})} other {}}';

/** Each message is in ICU MessageFormat, and is given the values that go with its code. */
const refusals: Record<RefusalCode, string> = {
  INVALID_INPUT: `{plain, select, true {} other {{field}: }}{cause}${ID}`,
  NOT_FOUND: `There is no such {thing, select,
    bookingOrShow {booking or show}
    giftCard {gift card}
    hallInCinema {hall in this cinema}
    priceList {price list}
    priceListInCinema {price list in this cinema}
    phoneCall {phone call}
    waitlistEntry {waitlist entry}
    webhookDelivery {webhook delivery}
    webhookEndpoint {webhook endpoint}
    other {{thing}}}.`,
  IDEMPOTENCY_KEY_REUSED: 'This idempotency key has been used for another request.',

  EDITED_MEANWHILE: 'Somebody has changed this since you looked at it.',
  HALL_BUSY: `{by, select,
    newShow {Another show has just taken the hall at that time.}
    longerFilm {At that length, a show of this film would run into the next one.}
    other {{title}${ID} has the hall for {minutes} minutes from {time} on {date}.}}`,
  INVALID_FILE:
    'The file has {count, plural, one {a problem} other {{count} problems}}, so nothing was imported.',
  SHOW_CANCELED: 'This show is cancelled.',
  SHOW_HAS_SALES: `A show with held or booked seats cannot {change, select,
    hall {move to another hall}
    film {change its film}
    seating {change between reserved and unreserved seating}
    other {become a draft again}}.`,
  DOES_NOT_FIT:
    '{count, plural, one {One party does} other {# parties do}} not fit in the new seats, so nothing was moved.',

  SALES_NOT_OPEN: 'This show is not on sale yet.',
  SALES_CLOSED: `{isShowCanceled, select,
    true {This show is cancelled.}
    other {Sales for this show have closed.}}`,
  SIGN_IN_REQUIRED: 'Sign in to book seats for this show.',
  NOT_ADMITTED: `{hadTurn, select,
    true {Your turn to choose seats is over.}
    other {This show has a queue. Join it, and wait for your turn.}}`,
  UNKNOWN_SEAT: 'There is no seat {seat} in this hall.',
  SEATS_UNAVAILABLE: `${SEATS} {seatsCount, plural, one {is} other {are}} no longer available.`,
  SEATS_ON_SALE: 'There are seats for your party now, so there is no need to wait.',
  NOT_ENOUGH_SEATS: `{lack, select,
    category {This show sells no seats of that category and price.}
    together {There are not enough such seats left together. A smaller or split party may fit.}
    other {There are not enough such seats left.}}`,
  TOO_MANY_SEATS: `The limit for this show is {limit} for each customer{already, plural,
    =0 {}
    other {, and you have # already}}.`,
  ADDRESS_LIMIT_REACHED: `{on, select,
    waitlist {Too many people on your network are waiting for this show. Try another network, or ask the box office.}
    other {Too many seats are being held from your network. Try again in a few minutes.}}`,
  SINGLE_GAP: `${SEATS} would be left empty and alone. Please close the gap.`,
  GROUP_INCOMPLETE: `${SEATS} must go with the rest of the sofa or group.`,
  COMPANION_NEEDS_WHEELCHAIR: `${SEATS} can be booked only with a wheelchair space nearby.`,
  TICKET_TYPE_UNAVAILABLE:
    'No {isNamed, select, true {{ticketType} ticket} other {ticket}} is sold here for seat {seat}.',

  CODE_UNKNOWN: 'We do not know this code. Please check it.',
  CODE_NOT_VALID: `{why, select,
    early {This code cannot be used yet.}
    membershipEnded {This membership has ended.}
    other {This code is no longer valid.}}`,
  CODE_NOT_APPLICABLE: `This code is not for {to, select,
    film {this film}
    show {this show}
    day {shows on this day}
    channel {tickets bought here}
    other {these tickets}}.`,
  CODE_USED_UP: `{giftCard, select,
    empty {This gift card has nothing left on it.}
    reserved {This gift card is in use for another order. Take it off that one, or try again in a few minutes.}
    other {{ticketsLeft, plural,
      =0 {{isForCustomer, select,
        true {You have already used this code as often as you may.}
        other {This code has been used up.}}}
      one {This code is good for only one ticket.}
      other {This code is good for only # tickets.}}}}`,
  CODE_IS_GIFT_CARD: 'This is a gift card. Choose your seats first, and then enter it.',
  CODE_NEEDED: 'These seats can be booked only with the code that unlocked them.',

  UNKNOWN_TICKET: 'No ticket has this code.',
  WRONG_CINEMA: 'This ticket is for another cinema.',
  WRONG_SHOW: 'This ticket is for another show.',
  ALREADY_CHECKED_IN: 'This ticket has been used already.',
  TICKET_CANCELED: `{wasExchanged, select, true {This ticket was exchanged for another.} other {{isShowCanceled, select,
    true {This ticket's show is cancelled.}
    other {This ticket is cancelled.}}}}`,
  TICKET_USED: 'The ticket for seat {seat} has been used.',
  TICKET_UNPAID: 'Please pay at the box office first.',

  EXCHANGE_NOT_ALLOWED:
    '{why, select, late {It is too late to exchange online. Please ask the cinema.} partner {This booking was made through another seller. Please ask them, or the cinema.} unpaid {This booking has not been paid for yet. Please ask the cinema.} fewer {Choose at least as many seats as you have, or cancel some tickets first.} other {This cinema does not exchange tickets online. Please ask the box office.}}',
  BOOKING_CHANGED:
    'Your booking has changed since you chose these seats. Please start the exchange again.',
  HOLD_IS_EXCHANGE:
    'An exchange takes no new discount code. To choose other seats, start the exchange again.',
  RESERVATIONS_CLOSED: 'Reservations close {minutes} minutes before the show.',
  BOOKING_CANCELED: `{wasExchanged, select,
    true {This booking has been exchanged for another.}
    other {This booking is cancelled.}}`,

  WRONG_CREDENTIALS: `{secret, select,
    pin {That PIN is wrong.}
    other {That username or password is wrong.}}`,
  TOO_MANY_ATTEMPTS: `{secret, select,
    code {Too many wrong codes. Please wait 15 minutes.}
    pin {This PIN is locked. Sign in with your password to unlock it.}
    other {Too many tries. Wait 15 minutes, or ask a manager for a new password.}}`,
  NEEDS_MANAGER: `{action, select,
    refund {A manager must approve this refund.}
    other {A manager must approve complimentary tickets.}}`,

  NO_EMAIL_ADDRESS: 'There is no email address to send it to.',
  TOO_MANY_ENDPOINTS: 'You have {limit} webhook endpoints already. Delete one first.',

  PAYMENTS_NOT_SET_UP: 'This cinema has not set up online payment. Please pay at the box office.',
  NOTHING_TO_PAY: `{on, select,
    hold {These seats are free of charge, and need only confirming.}
    other {Nothing is due on this booking.}}`,
  AMOUNT_NOT_PAYABLE: `{isTooSmall, select,
      true {This amount is too small to pay online. Add a ticket, or pay at the box office.}
      other {This amount cannot be paid online. Please pay at the box office.}}`,
  TOO_MANY_PAYMENTS: 'There have been too many tries to pay for these seats.',
  PROVIDER_UNAVAILABLE: 'The payment service cannot be reached just now. Please try again.',
  TENDERS_DO_NOT_ADD_UP: 'The parts come to {tendered}, and the total is {total}, in minor units.',
  PAYMENT_IN_PROGRESS: `{step, select,
    refund {The payment provider is making this refund.}
    other {The payment is still being taken. Try again soon.}}`,
  PAYMENT_DISPUTED:
    "Do not pay this refund. The customer's bank has taken the money back in a dispute.",
  REFUND_TOO_LARGE: 'Only {left}, in minor units, is left to refund.',

  HOLD_EXPIRED: 'The time to book these seats has run out.',
  HOLD_RELEASED: `{isShowCanceled, select,
    true {This show is cancelled.}
    other {These seats have been given up.}}`,
  HOLD_ALREADY_CONFIRMED: 'These seats are booked already.',
  HOLD_LIMIT_REACHED: 'These seats cannot be kept for any longer.',
  PAYMENT_REQUIRED: 'These seats have not been paid for yet.',
  TOTAL_CHANGED: 'The amount has changed since it was shown. Please check it.',
  SHOW_MOVED: 'This show has moved to another time. Please check it.',
  CANCELLATION_NOT_ALLOWED: 'Please ask the cinema to cancel this booking.',
  CANCELLATION_CLOSED: 'It is too late to cancel online. Please ask the cinema.',
};

/** Each follows the name of a field, or stands beside the field in a form. */
const causes: Record<CodedCause['code'], string> = {
  EMPTY: 'must not be empty',
  TOO_LONG: 'must be at most {limit} characters long',
  HAS_NUL: 'must not contain a NUL character',
  NOT_UNICODE: 'must be valid Unicode',
  NOT_AN_EMAIL: 'must look like name@example.com',
  NOT_A_PHONE: 'must be a phone number',
  NO_SEATS: 'must name at least one seat',
  TOO_MANY_SEATS: 'must name at most {limit} seats',
  NO_NEW_SEAT: 'must include a seat that the booking does not have',
  LEAVES_NO_SEAT: 'leaves no seat; release the hold instead',
  SEAT_TWICE: 'names seat {seat} twice',
  SEAT_ALSO_ADDED: 'seat {seat} is also being added',
  SEAT_NOT_HELD: 'seat {seat} is not in the hold',
  SEAT_NOT_BOOKED: 'seat {seat} is not in this booking',
};

const reasons: Record<CodedReason['code'], string> = {
  SHOW_CANCELED: 'The show is cancelled.',
  RESERVATION_LAPSED: 'The reservation was not paid for in time.',
  CAPTURE_FAILED: 'The payment could not be taken.',
  DUE_ON_INVOICE: 'On invoice.',
  DUE_ON_ARRIVAL: 'To be paid on arrival.',
  PAID: 'Paid.',
  EXCHANGED: 'The booking was exchanged.',
  EXCHANGED_FOR: 'For {bookingNumber}.',
  REFUNDED_AT_PROVIDER: "Refunded in the provider's dashboard.",
  REFUND_FAILED: 'The provider could not make this refund.',
  PAID_IN_TEST_MODE: "It was paid in the provider's test mode, so no money moves.",
  PAID_TO_ANOTHER_ACCOUNT: "It was paid to another of the provider's accounts. Refund it there.",
  CHANGED_WHILE_PAYING: 'The booking changed while it was being paid.',
  BOUGHT_NO_SEATS: 'The payment bought no seats.',
  HALL_CHANGED: 'The show moved to another hall.',
  FEE_KEPT: 'The booking fee is not refunded.',
  SEAT_REMOVED: 'The seat was taken out of the hall.',
};

const mail = {
  subject: '{heading}: {title}, {time}',
  greeting: '{isNamed, select, true {Hello {name},} other {Hello,}}',
  labelled: '{label}: {value}',

  confirmationHeading: 'Your tickets',
  confirmation: 'Your seats for {title} are booked. Show each QR code at the door.',
  exchangeHeading: 'Your new tickets',
  exchange: 'We have exchanged your seats. Use these tickets, as the old ones no longer work.',
  exchangeRefund: 'They cost less, so we are refunding {amount}.',
  movedHeading: 'Your show has moved',
  moved: '{title} now starts on {time}, instead of {oldTime}.',
  seatsStay: 'You keep your seats, and your tickets still work.',
  movedHall: '{title} is now showing in {hall}.',
  reseatedHeading: 'Your seats have changed',
  reseated: 'Your {seatsCount, plural, one {seat is} other {seats are}} now {seats}.',
  ticketsWork: 'Your tickets still work.',
  unreserved: 'Unreserved',
  unreservedPlaces: '{count, plural, one {# unreserved place} other {# unreserved places}}',
  refundToGiftCard: 'We have put {amount} back on the gift card that you paid with.',
  refundHeading: 'Your refund',
  refund: 'We have refunded {amount}. A refund to a card can take some days to show.',
  refundFailedHeading: 'We could not refund you',
  refundFailed:
    'We could not send {amount} back to your card. Please contact the box office, who will pay it in another way.',
  notTakenHeading: 'You have not been charged{isBooked, select, true { twice} other {}}',
  notTaken: `Your payment of {amount} was not taken. {isBooked, select,
    true {These seats were booked already, and that booking stands.}
    other {No seats are booked.}} Your bank may show the amount as pending for some days.`,
  canceledHeading: `{what, select,
    show {Your show}
    part {Part of your booking}
    other {Your booking}} is cancelled`,
  showCanceled: 'Sorry, this show will not go ahead.',
  ticketsCanceled:
    'Your {count, plural, one {ticket} other {tickets}} for {seats} can no longer be used.',
  seatsKept: 'You keep {seats}.',
  refundDue: 'You are due a refund of {amount}.',
  payBy: 'Please pay {amount} at the box office by {time}. After that, your seats go back on sale.',

  reason: 'Reason',
  film: 'Film',
  when: 'When',
  where: 'Where',
  booking: 'Booking',
  total: 'Total',
  saved: 'You saved',
  fees: 'Incl. fees',
  tax: 'Incl. tax',
  seat: 'Seat {seat}',
  code: 'Code',
  qrCode: 'QR code: {seat}',
  openBooking: 'Open your booking',
  chooseAgain: 'Choose seats again',
  allTickets: 'The link has all {count} of your tickets.',
  feeKept: 'If you cancel, the booking fee is not refunded.',
  cancelUntil: 'You can cancel through the link until {time}.',
  keepLink: 'Keep the link to yourself: whoever has it has your tickets.',
  taxNumber: 'Tax number {number}',
  website: 'Website',
  terms: 'Terms',
  privacy: 'Privacy',
  calendarEntry: '{hall}: {isCanceled, select, true {cancelled} other {{seats}}}\nBooking {number}',
};

const payment = {
  description: '{count, plural, one {1 ticket} other {{count} tickets}} for {title} at {cinema}',
  sandboxTitle: 'Sandbox payment',
  sandboxWarning: 'This is a sandbox.',
  sandboxExplanation: 'It takes no money and asks for no card.',
  pay: 'Pay {amount}',
  approve: 'Approve',
  decline: 'Decline',
  closed: 'This payment is no longer open.',
  back: 'Back to the cinema',
};

export const en = { refusals, causes, reasons, mail, waitlist, payment, giftCard, pageHead };

export type Section = keyof typeof en;

/** Another language's file. What it leaves out is given in English, and a test names it. */
export type Translation = {
  readonly [S in Section]?: { readonly [Key in keyof (typeof en)[S]]?: string };
} & {
  /** Browsers have their English built in, and are sent these two sections of another language. */
  readonly library?: Readonly<Record<string, string>>;
  readonly site?: Readonly<Record<string, string>>;
};
