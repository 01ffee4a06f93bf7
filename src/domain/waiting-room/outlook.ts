import { salesWindow, type SalesWindow } from '../show.ts';
import { isFullyBooked, timeOf, type ShowState } from '../show-state.ts';
import type { Turn } from './room.ts';
import { claimsByCustomer, isHolding, isRunning } from './turns.ts';

export interface Place {
  readonly status: 'WAITING' | 'ADMITTED' | 'ENDED';
  readonly position: number | null;
  readonly estimatedWaitSeconds: number | null;
  readonly salesOpenAt: Date | null;
  readonly turnEndsAt: Date | null;
  /** True if the turn has ended, and the customer is still admitted only to finish a hold. */
  readonly isTurnOver: boolean;
  readonly soldOut: boolean;
}

const NO_DETAILS = {
  position: null,
  estimatedWaitSeconds: null,
  salesOpenAt: null,
  turnEndsAt: null,
  isTurnOver: false,
};

/** A show's queue at one moment. It is worked out once, and then answers for every customer. */
export class Outlook {
  readonly now: Date;
  readonly window: SalesWindow;
  /** No seat is free, and none is in a hold that might give it back. */
  readonly soldOut: boolean;
  /** Differs between two outlooks if everybody in the line may need to be told something. */
  readonly commonNews: string;
  /** Those whose turn is running, or who still hold seats from it. */
  readonly shoppers = new Map<string, Turn>();
  readonly holderIds = new Set<string>();
  /** Turns that are over, though the waiting room still lists them. */
  readonly spent = new Map<string, Turn>();

  constructor(
    readonly state: ShowState,
    clockTime: Date,
  ) {
    const now = timeOf(state, clockTime);
    this.now = now;
    this.window = salesWindow(state.show, 'ONLINE', now);
    this.soldOut = isFullyBooked(state, now);
    this.commonNews = JSON.stringify([
      this.window,
      this.soldOut,
      !state.waitingRoom,
      state.show.salesOpenAt,
    ]);
    if (!state.waitingRoom) return;
    const claimsOf = claimsByCustomer(state);
    for (const [customerId, turn] of Object.entries(state.waitingRoom.turns)) {
      const claims = claimsOf(customerId);
      if (isHolding(claims, now)) this.holderIds.add(customerId);
      const isShopping = this.holderIds.has(customerId) || isRunning(turn, claims, now);
      (isShopping ? this.shoppers : this.spent).set(customerId, turn);
    }
  }

  get isBeforeOpening(): boolean {
    return this.window === 'DRAFT' || this.window === 'NOT_YET_ON_SALE';
  }

  /** A customer's place. `position` is null outside the line, and `customerId` at the till. */
  placeOf(customerId: string | null, position: number | null): Place {
    const { waitingRoom: room, show } = this.state;
    const plain = { ...NO_DETAILS, soldOut: this.soldOut };
    if (customerId === null) return { ...plain, status: 'ADMITTED' };
    if (this.window === 'CLOSED' || this.window === 'CANCELED')
      return { ...plain, status: 'ENDED' };
    if (!room) return { ...plain, status: 'ADMITTED' };

    const turn = this.shoppers.get(customerId);
    if (turn) {
      const turnEndsAt = new Date(turn.endsAtMs);
      return { ...plain, status: 'ADMITTED', turnEndsAt, isTurnOver: turnEndsAt <= this.now };
    }
    if (position === null) return { ...plain, status: 'ENDED' };
    if (this.isBeforeOpening) {
      return { ...plain, status: 'WAITING', position, salesOpenAt: show.salesOpenAt };
    }
    const turnsAhead = Math.max(0, position - (room.capacity - this.shoppers.size));
    const seconds = Math.ceil((turnsAhead * room.meanTurnSeconds) / room.capacity);
    const estimatedWaitSeconds = this.soldOut || room.capacity === 0 ? null : seconds;
    return { ...plain, status: 'WAITING', position, estimatedWaitSeconds };
  }
}
