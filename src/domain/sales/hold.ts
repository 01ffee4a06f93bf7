import { addSeconds } from '../clock.ts';
import type { AppliedCode } from '../codes/discount.ts';
import type { Exchange } from '../exchanges/exchange.ts';
import { sum } from '../money.ts';
import { totalOf, type PricedSeat } from '../prices.ts';
import type { BrokenRule } from '../seating/rules.ts';
import { isLive } from '../show-state.ts';
import type { ShowRules, ShowTerms } from '../show.ts';
import { cancellationTermsOf, type CancellationTerms } from './cancellation-terms.ts';
import type { Contact } from './contact.ts';
import type { Buyer } from './customer.ts';

export type HoldStatus = 'ACTIVE' | 'CONFIRMED' | 'RELEASED' | 'EXPIRED';

export interface Hold extends Buyer, Contact, CancellationTerms {
  readonly showId: string;
  readonly id: string;
  /**
   * The stored status, which may still be ACTIVE after expiry. Outside the writer, use
   * `holdStatus`.
   */
  readonly status: HoldStatus;
  readonly currency: string;
  readonly seats: readonly PricedSeat[];
  readonly appliedCode: AppliedCode | null;
  /** Set if the hold is to replace a booking. */
  readonly exchange: Exchange | null;
  readonly giftCards: readonly GiftCardShare[] | null;
  /** Set if the hold is a waitlist's offer. */
  readonly waitlistEntryId: string | null;
  readonly verdict: Verdict;
  readonly createdAt: Date;
  readonly expiresAt: Date;
}

/** What a hold has reserved of one gift card. Booking the hold spends it. */
export interface GiftCardShare {
  readonly id: string;
  readonly ending: string;
  readonly amount: number;
}

/** Begins a sale, with no seats yet. */
export function newHold(show: ShowTerms, id: string, buyer: Buyer & Contact, now: Date): Hold {
  return {
    showId: show.id,
    id,
    status: 'ACTIVE',
    channel: buyer.channel,
    ownerId: buyer.ownerId,
    customerId: buyer.customerId,
    customerReference: buyer.customerReference,
    contactName: buyer.contactName,
    contactEmail: buyer.contactEmail,
    contactPhone: buyer.contactPhone,
    contactLanguage: buyer.contactLanguage,
    currency: show.cinema.currency,
    ...cancellationTermsOf(show.cinema),
    seats: [],
    appliedCode: null,
    exchange: null,
    giftCards: null,
    waitlistEntryId: null,
    verdict: { gaps: [], problems: [] },
    createdAt: now,
    expiresAt: addSeconds(now, show.holdSeconds),
  };
}

/** What it costs to book the hold. For an exchange, that is the difference. */
export function priceOf({ seats, exchange }: Hold): number {
  if (!exchange) return totalOf(seats);
  return Math.max(0, totalOf([...exchange.staying, ...seats]) - exchange.worth);
}

/** What the customer must pay to book the hold, after its gift cards. */
export function amountToPay(hold: Hold): number {
  return priceOf(hold) - sum(hold.giftCards ?? [], ({ amount }) => amount);
}

export function holdStatus(hold: Hold, now: Date): HoldStatus {
  return hold.status === 'ACTIVE' && !isLive(hold.expiresAt, now) ? 'EXPIRED' : hold.status;
}

export function secondsLeft(hold: Hold, now: Date): number {
  if (holdStatus(hold, now) !== 'ACTIVE') return 0;
  return Math.ceil((hold.expiresAt.getTime() - now.getTime()) / 1000);
}

/** An offer cannot be extended, since others are waiting for its seats. */
export function extendableUntil(hold: Hold, rules: ShowRules): Date {
  if (hold.waitlistEntryId !== null) return hold.expiresAt;
  return addSeconds(hold.createdAt, 2 * rules.holdSeconds);
}

/**
 * What the seat rules said when a hold's seats were last chosen. It is kept with the hold, so that
 * somebody else's later choice is never held against it.
 */
export type Verdict = {
  /** The seats that this hold left alone, whether or not that was allowed. */
  readonly gaps: readonly string[];
  readonly problems: readonly { readonly code: BrokenRule['code']; readonly labels: string[] }[];
};
