import type { Ledger, LedgerEntry } from '../../domain/payments/ledger.ts';
import type { Payment } from '../../domain/payments/payment.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import type { WriterEvent } from '../../domain/writer/events.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import type { Locks } from '../../domain/writer/locks.ts';
import { seatLabelled, type Layout } from '../../domain/seating/layout.ts';
import type { ShowTerms } from '../../domain/show.ts';
import { timeOf, type Claim, type ShowState } from '../../domain/show-state.ts';
import type { WaitingRoom } from '../../domain/waiting-room/room.ts';
import type { WaitlistEntry } from '../../domain/waitlist/entry.ts';
import type { Command } from './command.ts';

type Source = Pick<Command<unknown>, 'actor' | 'isQuiet'>;

export interface Recorded extends Source {
  readonly event: WriterEvent;
}

/** A batch's working copy of a locked show. Each decision sees the events of those before it. */
export class OpenShow implements LockedShow {
  show: ShowTerms;
  waitingRoom: WaitingRoom | null;
  waitlistLength: number;
  layout: Layout;
  claims: (Claim | null)[];
  blocks: (string | null)[];
  readonly version: number;
  readonly now: Date;
  readonly holds = new Map<string, Hold>();
  readonly bookings = new Map<string, Booking>();
  readonly payments = new Map<string, readonly Payment[]>();
  readonly ledgers = new Map<string, Ledger>();
  readonly waitlist = new Map<string, WaitlistEntry>();
  /** How many of `recorded` there were when the waitlist was last served. Null before that. */
  servedAfter: number | null = null;
  readonly recorded: Recorded[] = [];

  constructor(
    readonly before: ShowState,
    readonly stamp: string,
    clockTime: Date,
    readonly locks: Locks,
  ) {
    this.show = before.show;
    this.waitingRoom = before.waitingRoom;
    this.waitlistLength = before.waitlistLength;
    this.layout = before.layout;
    this.claims = [...before.claims];
    this.blocks = [...before.blocks];
    this.version = before.version + 1;
    this.now = timeOf(before, clockTime);
  }

  get decidedAt(): Date {
    return this.now;
  }

  apply(event: WriterEvent, { actor, isQuiet }: Source): void {
    this.recorded.push({ event, actor, isQuiet });
    switch (event.kind) {
      case 'claim':
        for (const seat of event.seats) this.claims[seat.index] = event.claim;
        break;
      case 'block':
        for (const seat of event.seats) this.blocks[seat.index] = event.reason;
        break;
      case 'plan':
        this.takeLayout(event.layout);
        break;
      case 'waitingRoom':
        this.waitingRoom = event.room;
        break;
      case 'waitlistEntry':
        this.changeWaitlist(event.entry);
        break;
      case 'hold':
        this.holds.set(event.hold.id, event.hold);
        break;
      case 'booking':
        this.bookings.set(event.booking.holdId, event.booking);
        break;
      case 'payment':
        this.keepPayment(event.payment);
        break;
      case 'ledger':
        this.keepEntry(event.entry);
        break;
      case 'door':
        break; // It goes into the history alone.
      case 'codeRemoved':
        break; // The hold's own event has changed the hold.
      case 'moved':
        break; // It is for the followers alone.
      case 'showCanceled':
        this.show = {
          ...this.show,
          status: 'CANCELED',
          canceledAsDraft: this.show.status === 'DRAFT',
        };
        break;
    }
  }

  private takeLayout(layout: Layout): void {
    const earlier = layout.seats.map(({ label }) => seatLabelled(this.layout, label));
    this.claims = earlier.map((seat) => (seat && this.claims[seat.index]) ?? null);
    this.blocks = earlier.map((seat) => (seat && this.blocks[seat.index]) ?? null);
    this.layout = layout;
  }

  private changeWaitlist(entry: WaitlistEntry): void {
    if (this.waitlist.get(entry.id)?.stage === 'WAITING') this.waitlistLength--;
    if (entry.stage === 'WAITING') this.waitlistLength++;
    this.waitlist.set(entry.id, entry);
  }

  keepPayment(payment: Payment): void {
    const others = this.payments.get(payment.holdId)?.filter(({ id }) => id !== payment.id) ?? [];
    this.payments.set(payment.holdId, [...others, payment]);
  }

  keepEntry(entry: LedgerEntry): void {
    this.ledgers.set(entry.holdId, [...(this.ledgers.get(entry.holdId) ?? []), entry]);
  }

  /** The state to cache once the batch has committed. */
  after(): ShowState {
    const { show, layout, claims, blocks, waitingRoom, waitlistLength, version, stamp, decidedAt } =
      this;
    return { show, layout, claims, blocks, waitingRoom, waitlistLength, version, stamp, decidedAt };
  }
}
