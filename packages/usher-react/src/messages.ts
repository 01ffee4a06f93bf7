import { createContext, useContext } from 'react';
import { CHECKOUT } from './checkout/messages.ts';
import { CODES } from './codes/messages.ts';
import { EXCHANGES } from './exchanges/messages.ts';
import { FILM } from './film/messages.ts';
import { GIFT_CARDS } from './gift-cards/messages.ts';
import { baseOf, type Language } from './languages/language.ts';
import type { Seat } from './seats/seat.ts';
import { SHOWTIMES } from './showtimes/messages.ts';
import { TICKETS } from './tickets/messages.ts';
import type { Region } from './ui/dates.ts';
import { UI } from './ui/messages.ts';
import { WAITLIST } from './waitlist/messages.ts';

type Labels = readonly string[];

const list = (labels: Labels): string => new Intl.ListFormat('en-GB').format(labels);
const seats = (count: number): string => (count === 1 ? '1 seat' : `${count} seats`);

const PICKER = {
  seatMap: 'Seats',
  seatMapHelp: 'Use the arrow keys to move between seats, and Enter or Space to choose one.',
  screen: 'Screen',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  wholeHall: 'Whole hall',
  /** `details` are the seat's category, kind, price and state. */
  seatName: ({ section, row, number }: Seat, details: Labels): string =>
    [section, `Row ${row}`, `seat ${number}`, ...details].filter(Boolean).join(', '),
  legend: 'Key to the seats',
  available: 'Available',
  selected: 'Your seat',
  held: 'Being booked',
  taken: 'Taken',
  blocked: 'Blocked',
  wheelchair: 'Wheelchair space',
  companion: 'Companion seat',
  sofa: 'Sold together',

  loading: 'Loading the seats…',
  notFound: 'This show could not be found.',
  failed: 'The seats could not be loaded. Please reload the page.',
  offline: 'Connection lost. Reconnecting…',
  notYetOnSale: (opensAt: string | null): string =>
    opensAt ? `Not on sale yet. Booking opens on ${opensAt}.` : 'Not on sale yet.',
  soldOut: 'Sold out. Seats that come free go to the waitlist first.',
  closed: 'Booking has closed for this show.',
  canceled: 'This show has been cancelled.',

  inQueue: 'You are in the queue',
  queuePosition: 'Your place',
  queueWait: (minutes: number): string =>
    minutes > 1 ? `About ${minutes} minutes to wait` : 'Less than a minute to wait',
  queuePaused: 'The queue is paused for now.',
  queueDraw: (opensAt: string): string =>
    `Booking opens on ${opensAt}. Everybody who is here by then gets a random place.`,
  queueHelp: 'Keep this page open, and it will move on by itself. Reloading keeps your place.',
  queueSoldOut: 'This show has sold out',
  queueReturns: 'Seats that are returned go to the waitlist first, and then to the queue.',
  yourTurn: (endsAt: string): string => `It’s your turn. Choose your seats by ${endsAt}.`,
  turnOver: 'Your turn has ended',
  turnOverButHeld: 'Your turn has ended, but you can still book the seats that you hold.',
  joinAgain: 'Join the queue again',
  signInRequired: 'You need an account to book this show',
  signIn: 'Sign in',
  noSignInPage: 'Please ask at the box office.',

  partySize: 'Number of seats',
  fewer: 'Fewer seats',
  more: 'More seats',
  bestSeats: (count: number): string => `Best seats for ${count}`,
  chooseExactly: ({ count }: { count: number }): string => `Choose ${seats(count)} to continue.`,
  withWheelchair: 'Include a wheelchair space',

  howMany: 'How many tickets?',
  sitAnywhere: 'Seating is unreserved, so sit where you like.',
  places: 'Places',
  wheelchairSpaces: 'Wheelchair spaces',
  placesLeft: ({ count }: { count: number }): string => `${count} left`,
  unreserved: 'Unreserved',
  unreservedPlaces: ({ count }: { count: number }): string =>
    count === 1 ? '1 unreserved place' : `${count} unreserved places`,

  yourSeats: 'Your seats',
  noSeats: 'Choose seats on the map, or let us find the best ones.',
  ticketTypeFor: (label: string): string => `Ticket type for ${label}`,
  remove: (labels: Labels): string => `Remove ${list(labels)}`,
  seatCount: seats,
  total: 'Total',
  includesFees: (fees: string): string => `Includes ${fees} in booking fees`,
  selection: (labels: Labels, total: string): string => `${list(labels)} held. Total ${total}.`,
  checkout: 'Continue',

  timeLeft: 'Seats held for',
  timeIsShort: 'Your seats will be released soon.',
  moreTime: 'I need more time',

  /** Any refusal or problem. `message` is the server's, in the reader's language. */
  refusal: ({ code, message, seats }: { code: string; message: string; seats: Labels }): string => {
    if (code === 'HOLD_EXPIRED') return 'Your time ran out, so your seats were released.';
    if (code === 'HOLD_RELEASED') return 'Your seats are no longer held.';
    if (code === 'SINGLE_GAP') return `Please don’t leave ${list(seats)} empty and alone.`;
    return message;
  },
  takeInstead: (labels: Labels): string => `Take ${list(labels)} instead`,
  moveTo: (labels: Labels): string => `Move to ${list(labels)}`,
  holdAgain: (labels: Labels): string => `Hold ${list(labels)} again`,
  sitApart: 'Find seats apart',
  dismiss: 'Dismiss',
};

/** Each other language has these in the `library` section of its file on the server. */
export const ENGLISH = {
  ...PICKER,
  ...UI,
  ...EXCHANGES,
  ...FILM,
  ...SHOWTIMES,
  ...CHECKOUT,
  ...CODES,
  ...GIFT_CARDS,
  ...TICKETS,
  ...WAITLIST,
};

export type Messages = typeof ENGLISH;

export interface Wording {
  readonly locale?: string;
  /** Null while it is loading, and undefined if none was asked for. */
  readonly language?: Language | null;
  readonly messages: Messages;
}

export const WordingContext = createContext<Wording>({ messages: ENGLISH });

/**
 * The words, and the locale for dates and money. That is the provider's `locale`, or else the
 * reader's if their language is not the cinema's, or else the cinema's.
 */
export function useWording(cinema?: { readonly locale: string } | null): Wording {
  const wording = useContext(WordingContext);
  if (wording.locale) return wording;
  const reader = wording.language?.reader;
  const isCinemas = !reader || (cinema && baseOf(cinema.locale) === baseOf(reader));
  return { ...wording, locale: isCinemas ? cinema?.locale : reader };
}

/** The cinema's clock, written as the reader expects. */
export function useRegion(cinema: Region): Region {
  const { locale = cinema.locale } = useWording(cinema);
  return { locale, timeZone: cinema.timeZone };
}

/** For a component's root, so that a screen reader has the right voice on a page in any language. */
export function useLanguageAttributes(): { lang?: string; dir?: string } {
  const { language } = useWording();
  return { lang: language?.tag, dir: language?.direction };
}
