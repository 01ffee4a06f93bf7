import type { Channel } from '../caller.ts';
import type { Weekday } from '../weekday.ts';

/** What a discount gives, and for what. It never changes. A restriction that is left out is none. */
export type Offer = {
  readonly percentOff?: number;
  readonly amountOff?: number;
  /** A ticket type that is sold on every channel to whoever has a code. */
  readonly unlocksTicketType?: string;
  /** Whether a code buys seats before the show's sales open. */
  readonly unlocksPresale?: boolean;
  /** The code under which seats are set aside. Each of the discount's codes opens those seats. */
  readonly unlocksSetAside?: string;

  readonly movieIds?: readonly string[];
  readonly showIds?: readonly string[];
  /** A show's weekday and date are those of its trading day. */
  readonly weekdays?: readonly Weekday[];
  readonly firstShowDate?: string;
  readonly lastShowDate?: string;
  readonly ticketTypes?: readonly string[];
  readonly channels?: readonly Channel[];
  /** The most of one customer's tickets for one show that it covers. The rest pay as usual. */
  readonly ticketsPerShow?: number;
};

/** When and how often a discount may be used. A manager can change these. Null is no limit. */
interface Limits {
  readonly isStopped: boolean;
  readonly validFrom: Date | null;
  readonly validUntil: Date | null;
  readonly maxOrders: number | null;
  readonly maxTickets: number | null;
  readonly maxOrdersPerCustomer: number | null;
  readonly maxTicketsPerCustomer: number | null;
}

export interface Discount extends Limits {
  readonly id: string;
  readonly cinemaId: string;
  readonly name: string;
  readonly offer: Offer;
  readonly revision: number;
  readonly createdAt: Date;
}

/** One of the codes that lead to a discount. */
export interface DiscountCode {
  readonly cinemaId: string;
  /** `codeKey` of the code, which is unique in the cinema. */
  readonly key: string;
  readonly code: string;
  readonly discountId: string;
  readonly kind: 'SHARED' | 'SINGLE_USE' | 'MEMBER';
  /** The last trading day on which a member may use it. */
  readonly lastDate: string | null;
}

/** The code on a hold. It has a copy of the offer, so that tickets can be priced with no lock. */
export type AppliedCode = Pick<DiscountCode, 'discountId' | 'key' | 'code'> & {
  readonly offer: Offer;
};

/**
 * What is left of a code once letter case, spaces and punctuation are ignored. So are a number's
 * leading zeros, which a spreadsheet drops from a list of members.
 */
export function codeKey(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replace(/^0+(?=\d+$)/, '')
    .toUpperCase();
}
