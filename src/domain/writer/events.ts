import type { Actor } from '../caller.ts';
import type { LedgerEntry } from '../payments/ledger.ts';
import type { Payment } from '../payments/payment.ts';
import type { Reason } from '../reason.ts';
import type { Booking } from '../sales/booking.ts';
import type { Hold } from '../sales/hold.ts';
import type { Layout } from '../seating/layout.ts';
import type { Seat } from '../seating/seat.ts';
import type { Claim } from '../show-state.ts';
import type { WaitingRoom } from '../waiting-room/room.ts';
import type { WaitlistEntry } from '../waitlist/entry.ts';

export type ClaimAction =
  | 'HELD'
  | 'CHANGED'
  | 'EXTENDED'
  | 'RELEASED'
  | 'EXPIRED'
  | 'BOOKED'
  | 'PAID'
  | 'CANCELED'
  | 'EXCHANGED'
  | 'MOVED_OUT'
  | 'MOVED_IN';

/**
 * What a command can change. 'claim', 'block' and 'door' events go into the history. Most of the
 * others carry the new state of a record.
 */
export type WriterEvent = { readonly showId: string } & (
  | {
      readonly kind: 'claim';
      readonly action: ClaimAction;
      readonly holdId: string;
      readonly seats: readonly Seat[];
      readonly claim: Claim | null;
      readonly note?: Reason | null;
    }
  | {
      readonly kind: 'block';
      readonly seats: readonly Seat[];
      /** Null unblocks. */
      readonly reason: string | null;
      /** Why the seats are unblocked. */
      readonly note?: Reason;
      /** Who blocked the seats in the hall, if that was not the command's actor. */
      readonly by?: Actor;
    }
  /** Gives the show another plan. A claim or a block is kept only if the new plan has its label. */
  | { readonly kind: 'plan'; readonly layout: Layout }
  | {
      readonly kind: 'door';
      readonly action: 'CHECKED_IN' | 'CHECK_IN_UNDONE';
      readonly holdId: string;
      readonly label: string;
    }
  /** News for a booking's customer and partner: its show has another hall, time or seat for it. */
  | {
      readonly kind: 'moved';
      readonly holdId: string;
      readonly before: { readonly startsAt: Date; readonly labels: readonly string[] };
      readonly isOtherHall: boolean;
      readonly hasOtherSeats: boolean;
    }
  | { readonly kind: 'waitingRoom'; readonly room: WaitingRoom }
  | { readonly kind: 'waitlistEntry'; readonly entry: WaitlistEntry }
  | { readonly kind: 'hold'; readonly hold: Hold }
  /** `from` is the hold as it was with its code. */
  | { readonly kind: 'codeRemoved'; readonly from: Hold }
  | { readonly kind: 'booking'; readonly booking: Booking }
  | { readonly kind: 'payment'; readonly payment: Payment }
  | { readonly kind: 'ledger'; readonly entry: LedgerEntry }
  | { readonly kind: 'showCanceled'; readonly publicReason?: string | null }
);
