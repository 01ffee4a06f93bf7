import { formatMoney, type Hold, untilAnswered, type useHold, type UsherClient } from 'usher-react';
import { accepted, failedWith, Problem, problemOf } from '../api.ts';
import {
  type PaymentMethod,
  SellDocument,
  type SellMutation,
  type SoldFragment,
} from '../generated/operations.ts';
import { withApproval } from '../people/approval.ts';
import { count } from '../ui/count.ts';

type Holding = Pick<
  ReturnType<typeof useHold>,
  'holdBest' | 'release' | 'refresh' | 'settled' | 'removeCode'
>;

/** A press of Cash, Card or another such button, with what the cashier saw at that moment. */
export interface Order {
  readonly method: PaymentMethod | 'RESERVE';
  readonly seatCount: number;
  /** Null if no total was on the screen yet, as when Enter follows a number at once. */
  readonly total: number | null;
  readonly startsAt: string;
}

export interface TillState {
  /** An order waits for the basket's last changes, is sent, and is in doubt if no answer comes. */
  readonly phase: 'free' | 'waiting' | 'sent' | 'inDoubt';
  /** The number of best seats asked for, until the basket is changed in another way or sold. */
  readonly asked: number | null;
  readonly lastSale: SoldFragment | null;
  /** True from a sale until the next one begins. */
  readonly showsReceipt: boolean;
  /** The hold whose customer's details are being taken. */
  readonly reserving: Hold | null;
  readonly problem: Problem | null;
}

export const NEW_TILL: TillState = {
  phase: 'free',
  asked: null,
  lastSale: null,
  showsReceipt: false,
  reserving: null,
  problem: null,
};

/**
 * Takes a cashier's presses in order, however slow the link. Those made during a sale wait for it,
 * and are dropped if it fails, since they were meant for the next customer.
 */
export class Till {
  private state = NEW_TILL;
  private order: Order | null = null;
  private typedAhead: (() => void)[] = [];
  /** Stops a double click, or a second Enter, from paying for a basket that nobody chose. */
  private wasLastPressToPay = false;

  constructor(
    private readonly usher: UsherClient,
    private readonly holding: Holding,
    private readonly locale: string,
    private readonly onChange: (state: TillState) => void,
  ) {}

  takeBest(seatCount: number, maxPrice: number | undefined): void {
    this.change(() => this.holding.holdBest({ count: seatCount, maxPrice }), seatCount);
  }

  /** Any change to the basket. */
  change(apply: () => void, asked: number | null = null): void {
    if (this.state.phase === 'inDoubt') return;
    this.wasLastPressToPay = false;
    this.set({ asked, showsReceipt: false, problem: null });
    this.whenFree(apply);
  }

  pay(order: Order): void {
    if (this.wasLastPressToPay || this.state.phase === 'inDoubt') return;
    this.wasLastPressToPay = true;
    this.whenFree(() => void this.carryOut(order));
  }

  /** A sale that was sent is stopped if it has not been made, and gets its receipt if it has. */
  clear(): void {
    this.typedAhead = [];
    if (this.state.phase === 'waiting') this.stop(null);
    this.set({ asked: null, problem: null });
    this.holding.release();
    void this.holding.removeCode();
  }

  /** An order that is not sent yet must not go through later, when the customer may have left. */
  loseConnection(): void {
    if (this.state.phase !== 'waiting') return;
    this.stop(new Problem('No connection, so nothing was sold. Try again when it is back.'));
  }

  refuseStrayText(): void {
    const advice = 'To look up a ticket, press “Find a booking” first.';
    this.set({ problem: new Problem(`That is no number of seats, so it sold nothing. ${advice}`) });
  }

  showReceipt(lastSale: SoldFragment): void {
    const showsReceipt = this.typedAhead.length === 0;
    this.set({ lastSale, showsReceipt, reserving: null, problem: null });
    if (showsReceipt) this.set({ asked: null });
    this.holding.refresh();
    // The code was this customer's, and must not go with the next one's seats.
    void this.holding.removeCode();
  }

  stopReserving(): void {
    this.set({ reserving: null });
  }

  private whenFree(step: () => void): void {
    if (this.state.phase === 'free') step();
    else this.typedAhead.push(step);
  }

  private async carryOut(order: Order): Promise<void> {
    this.order = order;
    this.set({ phase: 'waiting', showsReceipt: false, problem: null });
    const settled = await this.holding.settled();
    if (this.order !== order) return;
    try {
      const hold = this.asOrdered(settled, order);
      if (order.method === 'RESERVE') {
        this.stop(null);
        this.set({ reserving: hold });
        return;
      }
      this.set({ phase: 'sent' });
      this.showReceipt(await this.sell(hold, order.method, order.startsAt));
    } catch (error) {
      this.holding.refresh();
      this.stop(problemOf(error));
      return;
    }
    this.set({ phase: 'free' });
    for (const step of this.typedAhead.splice(0)) this.whenFree(step);
  }

  private asOrdered(hold: Hold | null, { seatCount, total }: Order): Hold {
    if (hold?.seats.length !== seatCount) {
      throw new Problem(`Nothing was sold: the till could not hold ${count(seatCount, 'seat')}.`);
    }
    if ((total ?? hold.amountToPay.amount) !== hold.amountToPay.amount) {
      const now = formatMoney(hold.amountToPay, this.locale);
      throw new Problem(`Nothing was sold: the total is now ${now}. Press again to take that.`);
    }
    return hold;
  }

  /** Confirming a hold again gives the same booking, so no repeat can make a second sale. */
  private async sell(hold: Hold, method: PaymentMethod, startsAt: string): Promise<SoldFragment> {
    const shown = {
      expectedTotal: hold.total.amount,
      expectedAmountToPay: hold.amountToPay.amount,
      expectedStartsAt: startsAt,
    };
    const input = { holdId: hold.id, tenders: [{ method }], ...shown };
    const send = (client: UsherClient): Promise<SellMutation> =>
      untilAnswered(async () => {
        // If Clear was pressed meanwhile, the release must get there before this repeat.
        await this.holding.settled();
        return client.request(SellDocument, { input }).catch((error: unknown) => {
          if (failedWith(error, 'UNAVAILABLE')) this.doubt();
          throw error;
        });
      });
    return accepted(await withApproval(this.usher, send), {
      HOLD_RELEASED: 'Nothing was sold: the seats were given up first.',
      TOTAL_CHANGED: 'Nothing was sold: the total has changed. Check it, and press again.',
    });
  }

  private doubt(): void {
    this.typedAhead = [];
    this.wasLastPressToPay = true;
    this.set({ phase: 'inDoubt', asked: null });
  }

  private stop(problem: Problem | null): void {
    // A number typed for the next customer says nothing about the basket that stays.
    const asked = this.typedAhead.length > 0 ? (this.order?.seatCount ?? null) : this.state.asked;
    this.order = null;
    this.typedAhead = [];
    this.wasLastPressToPay = false;
    this.set({ phase: 'free', asked, problem });
  }

  private set(changes: Partial<TillState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this.state);
  }
}
