import type { Actor } from '../caller.ts';
import type { LedgerEntry } from '../payments/ledger.ts';
import type { Payment } from '../payments/payment.ts';
import type { Reason } from '../reason.ts';
import type { Booking } from '../sales/booking.ts';
import type { Hold } from '../sales/hold.ts';
import type { Layout, Seat } from '../seating/layout.ts';
import type { Claim } from '../show-state.ts';
import type { WaitingRoom } from '../waiting-room/room.ts';

export type ClaimAction =
  | 'HELD'
  | 'CHANGED'
  | 'EXTENDED'
  | 'RELEASED'
  | 'EXPIRED'
  | 'BOOKED'
  | 'PAID'
  | 'CANCELED'
  | 'EXCHANGED';

/** Claims, blocks and the door go into the history. The others carry a record as it now stands. */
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
  /** The show takes other seats. Claims and blocks stay with their labels, or go with them. */
  | { readonly kind: 'plan'; readonly layout: Layout }
  | {
      readonly kind: 'door';
      readonly action: 'CHECKED_IN' | 'CHECK_IN_UNDONE';
      readonly holdId: string;
      readonly label: string;
    }
  | { readonly kind: 'waitingRoom'; readonly room: WaitingRoom }
  | { readonly kind: 'hold'; readonly hold: Hold }
  | { readonly kind: 'booking'; readonly booking: Booking }
  | { readonly kind: 'payment'; readonly payment: Payment }
  | { readonly kind: 'ledger'; readonly entry: LedgerEntry }
  | { readonly kind: 'showCanceled'; readonly publicReason?: string | null }
);
