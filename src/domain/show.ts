import { may, type Caller, type Channel } from './caller.ts';
import type { CertificateRule } from './certificates.ts';
import { addMinutes } from './clock.ts';
import type { Price } from './price.ts';
import { Refusal } from './refusal.ts';
import type { SetAside } from './set-asides/set-aside.ts';

export interface ShowRules {
  readonly holdSeconds: number;
  readonly maxSeatsPerCustomer: number;
  readonly allowSingleGaps: boolean;
  /** Online and partner sales close this long after the start. */
  readonly onlineSalesCloseMinutes: number;
  /** Companion seats go on general sale this long before the start. */
  readonly companionReleaseMinutes: number;
  /** Guests may not buy. */
  readonly requireSignIn: boolean;
}

export interface CinemaTerms {
  readonly currency: string;
  readonly timeZone: string;
  readonly tradingDayStartsAt: string;
  readonly taxRateBasisPoints: number;
  readonly onlineFee: number;
  readonly tillFee: number;
  readonly partnerFee: number;
  readonly customersMayCancel: boolean;
  readonly cancellationCutoffMinutes: number;
  readonly keepsFeeOnCancellation: boolean;
  readonly reservationCutoffMinutes: number;
  readonly refundsNeedManager: boolean;
  readonly complimentaryNeedsManager: boolean;
  readonly signInUrl: string | null;
  readonly certificateRules: readonly CertificateRule[];
}

/** All that a sale reads of a show and its cinema. It changes only under the show's lock. */
export interface ShowTerms extends ShowRules {
  readonly id: string;
  readonly cinemaId: string;
  readonly movieId: string;
  readonly status: 'DRAFT' | 'PUBLISHED' | 'CANCELED';
  readonly canceledAsDraft: boolean;
  readonly visibility: 'PUBLIC' | 'LINK_ONLY' | 'TILL_ONLY';
  readonly seating: 'RESERVED' | 'UNRESERVED';
  readonly startsAt: Date;
  readonly endsAt: Date;
  readonly salesOpenAt: Date | null;
  readonly prices: readonly Price[];
  /** The film's age certificate. */
  readonly certificate: string | null;
  readonly cinema: CinemaTerms;
  readonly setAsides: readonly SetAside[];
}

export type SalesWindow = 'DRAFT' | 'NOT_YET_ON_SALE' | 'ON_SALE' | 'CLOSED' | 'CANCELED';

type Timetable = Omit<ShowTerms, 'movieId' | 'prices' | 'certificate' | 'cinema' | 'setAsides'>;

export function salesCloseAt(show: Timetable, channel: Channel): Date {
  const onlineClose = addMinutes(show.startsAt, show.onlineSalesCloseMinutes);
  return channel === 'TILL' || show.endsAt < onlineClose ? show.endsAt : onlineClose;
}

export function salesWindow(show: Timetable, channel: Channel, now: Date): SalesWindow {
  if (show.status !== 'PUBLISHED') return show.status;
  if (now >= salesCloseAt(show, channel)) return 'CLOSED';
  if (channel === 'TILL') return 'ON_SALE';
  if (show.visibility === 'TILL_ONLY') return 'CLOSED';
  return show.salesOpenAt && now < show.salesOpenAt ? 'NOT_YET_ON_SALE' : 'ON_SALE';
}

export function wasPublished(show: Pick<ShowTerms, 'status' | 'canceledAsDraft'>): boolean {
  return show.status !== 'DRAFT' && !show.canceledAsDraft;
}

/** Whether the caller can reach the show by its id. `Show.isListed` says whether lists have it. */
export function isVisibleTo(
  caller: Caller,
  show: Pick<ShowTerms, 'status' | 'canceledAsDraft' | 'visibility' | 'cinemaId'>,
): boolean {
  if (!wasPublished(show)) return may(caller, 'sell', show.cinemaId);
  return show.visibility !== 'TILL_ONLY' || may(caller, 'admit', show.cinemaId);
}

export function showCanceled(): Refusal {
  return new Refusal('SHOW_CANCELED');
}
