import type { Transaction } from '../../db/database.ts';
import { phoneDigits } from '../../domain/phone.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import { readingsOf } from '../../domain/tickets/scanned-code.ts';
import { spellingsOfEmail } from '../common/email.ts';
import { inShowsOf } from '../common/filters.ts';
import { newestFirst, pageOfNewest } from '../common/newest-first.ts';
import type { Page } from '../common/paging.ts';
import { selectBookings } from './records.ts';
import { selectHoldIdsHaving } from './sql/contact-has.ts';
import { selectBookingIds, type BookingScope, type Clues } from './sql/select-booking-ids.ts';
import { selectHoldIdsOf } from './sql/select-person.ts';

/** Fewer digits than this are only part of a number, and would have too many candidates. */
const WHOLE_PHONE_DIGITS = 6;
/** With this many matches, reading the newest bookings soon fills a page. */
const MANY_HOLDS = 1000;

/**
 * Bookings, newest first. `search` is whatever somebody typed to find one: its number, a ticket's
 * code, a seat, or part of a name, email or phone. The caller must have authorised the scope.
 */
export async function findBookings(
  db: Transaction,
  { search, ...scope }: BookingScope & { readonly search?: string },
  { first, after }: { first: number; after?: [Date, string] },
): Promise<Page<Booking>> {
  let clues = search === undefined ? null : await cluesIn(db, search);
  if (clues && scope.showId === undefined) clues = await withWordsLookedUp(db, clues);
  const { orderBy, take } = newestFirst({ first });
  const ids = await selectBookingIds(db, scope, clues, { limit: take, after });
  const where = { ...inShowsOf(ids), id: { in: ids } };
  return pageOfNewest(await selectBookings(db, { where, orderBy }), { first, after });
}

async function cluesIn(db: Transaction, search: string): Promise<Clues> {
  // A phone's address book wraps what is copied from it in invisible marks of direction.
  const typed = search.replace(/[\p{Bidi_Control}´]/gu, '').normalize('NFKC');
  const digits = phoneDigits(typed);
  const person = {
    phone: digits && digits.length >= WHOLE_PHONE_DIGITS ? typed : undefined,
    email: spellingsOfEmail(typed).length > 1 ? typed : undefined,
  };
  return {
    number: bookingNumberOf(typed),
    paymentReference: search,
    ticketCodes: readingsOf(typed),
    seatLabels: [search, typed.replaceAll(' ', '')],
    contactPieces: indexable(digits ? [digits] : wordsOf(typed)),
    holdIds: await selectHoldIdsOf(db, person),
  };
}

/**
 * Replaces several words with the holds that have them all, if those are few. PostgreSQL expects
 * common words to be common together too, and would read every booking to find that they are not.
 */
async function withWordsLookedUp(db: Transaction, clues: Clues): Promise<Clues> {
  if (clues.contactPieces.length < 2) return clues;
  const found = await selectHoldIdsHaving(db, clues.contactPieces, MANY_HOLDS);
  if (found.length === MANY_HOLDS) return clues;
  return { ...clues, contactPieces: [], holdIds: [...clues.holdIds, ...found] };
}

export function bookingNumberOf(typed: string): string {
  return typed.replace(/[#\s\p{Pd}]/gu, '').toUpperCase();
}

/** Each word is looked for apart, so "Okafor, S." finds Sam Okafor. */
export function wordsOf(typed: string): string[] {
  return typed.split(/[\s,;\p{Pd}]|\.(?!\S)/u).filter((word) => /[\p{L}\p{N}]/u.test(word));
}

/** A trigram index finds one or two letters only where they begin a word. */
function indexable(pieces: string[]): string[] {
  const areShort = pieces.every((piece) => /^[\p{Script=Latin}\d]{1,2}$/u.test(piece));
  return areShort ? pieces.map((piece) => ` ${piece}`) : pieces;
}
