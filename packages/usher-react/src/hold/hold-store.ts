import { onWake, persist } from '../client/retry.ts';
import type { UsherError } from '../client/usher-error.ts';
import { unlockedStatuses } from '../codes/unlock.ts';
import type { SeatMapStore } from '../seats/seat-map-store.ts';
import { groupOf } from '../seats/seat.ts';
import { Store } from '../store.ts';
import { applyChange, moveTo, NO_CHANGE, type Change } from './change.ts';
import type { Attempt, HoldRequests } from './hold-requests.ts';
import {
  deadlineOf,
  endNotice,
  mayBeStale,
  NO_HOLD,
  type HoldState,
  type Notice,
} from './hold-state.ts';
import { isRefusal, labelsOf, type Hold, type Refusal, type SeatWish } from './hold.ts';

/** Time enough for the stream to report a release. */
const STREAM_LAG_MS = 1000;
const HOLD_IS_GONE = ['HOLD_EXPIRED', 'HOLD_RELEASED', 'HOLD_ALREADY_CONFIRMED', 'NOT_FOUND'];

/** A customer's hold on one show. Changes show at once, and are sent one at a time. */
export class HoldStore extends Store<HoldState> {
  #queue = Promise.resolve();
  #isRefreshQueued = false;
  #expiryTimer: number | undefined;
  #lagTimer: number | undefined;

  constructor(
    private readonly requests: HoldRequests,
    private readonly seatMap: SeatMapStore,
  ) {
    super(NO_HOLD);
  }

  /** Takes a seat or gives it up, with the rest of its sofa. */
  readonly toggle = (label: string): void => {
    const { seats, statuses, unlock } = this.seatMap.get();
    const { selected, releasing } = this.state;
    const group = groupOf(seats, label);
    const isChosen = selected.has(label);
    const change = isChosen ? { ...NO_CHANGE, remove: group } : { ...NO_CHANGE, add: group };
    // A seat that looks taken is requested but not shown as chosen. The refusal offers another.
    const looksFree =
      unlockedStatuses(statuses, unlock).get(label) === 'AVAILABLE' || releasing.has(label);
    this.#act(isChosen || looksFree ? change : NO_CHANGE, () => this.#sendChange(change));
  };

  /** Swaps the hold's seats for these, such as a problem's `alternatives`. */
  readonly replace = (labels: readonly string[]): void => {
    this.#change(moveTo(labels, this.state.hold?.seats ?? [], this.seatMap.get()));
  };

  readonly setTicketType = (seat: string, ticketType: string): void => {
    this.#change({ ...NO_CHANGE, ticketTypes: [{ seat, ticketType }] });
  };

  /** Swaps the hold's seats for the best that the show has. */
  readonly holdBest = (wish: SeatWish): void => {
    this.#act(NO_CHANGE, () => this.#sendWish(wish));
  };

  readonly extend = (): void => {
    this.#act(NO_CHANGE, async () => {
      const refusal = this.state.hold && (await this.#send(this.requests.extend(this.state.hold)));
      if (refusal) await this.#explain(refusal);
    });
  };

  readonly release = (): void => {
    this.#act({ ...NO_CHANGE, remove: [...this.state.selected] }, () =>
      this.#sendChange({ ...NO_CHANGE, remove: labelsOf(this.state.hold?.seats) }),
    );
  };

  /** With no hold yet, the code is only checked, and goes with the first seat that is chosen. */
  readonly applyCode = (typed: string): Promise<Refusal | null> =>
    this.#answer(({ hold }) =>
      hold ? this.#send(this.requests.applyCode(hold, typed)) : this.#checkCode(typed),
    );

  readonly removeCode = (): Promise<Refusal | null> =>
    this.#answer(async ({ hold }) => {
      if (hold?.discountCode) return this.#send(this.requests.removeCode(hold));
      this.seatMap.setUnlock(null);
      return null;
    });

  readonly removeGiftCard = (giftCardId: string): Promise<Refusal | null> =>
    this.#answer(
      async ({ hold }) => hold && this.#send(this.requests.removeGiftCard(hold, giftCardId)),
    );

  readonly acceptOffer = (): void => {
    const offer = this.state.notice?.offer;
    if (offer && 'count' in offer) this.holdBest(offer);
    else if (offer) this.#change(offer);
  };

  readonly dismissNotice = (): void => this.set({ notice: null });

  /** Reads the hold again, as after confirming it with an operation of your own. */
  readonly refresh = (): void => {
    if (this.#isRefreshQueued) return;
    this.#isRefreshQueued = true;
    this.#enqueue(async () => {
      this.#isRefreshQueued = false;
      await this.#send(this.requests.read(this.state.hold));
    });
  };

  /** The hold, once every click so far has been answered. */
  readonly settled = async (): Promise<Hold | null> => {
    await this.#queue;
    return this.state.hold;
  };

  protected start(signal: AbortSignal): void {
    this.refresh();
    onWake(this.refresh, signal);
    this.requests.otherTabs.onChange(this.refresh, signal);
    let before = this.seatMap.get();
    const stop = this.seatMap.subscribe(() => {
      const now = this.seatMap.get();
      if (mayBeStale(this.state, before, now)) this.refresh();
      before = now;
    });
    signal.addEventListener('abort', () => {
      stop();
      clearTimeout(this.#expiryTimer);
      // The hold is remembered, since clicks that are still queued belong to it.
      this.set({ isLoading: true, notice: null });
    });
  }

  #change(change: Change): void {
    this.#act(change, () => this.#sendChange(change));
  }

  #act(expected: Change, work: () => Promise<void>): void {
    const entry = { ...expected };
    this.#update({ pending: [...this.state.pending, entry], notice: null });
    this.#enqueue(work, entry);
  }

  /** Queues work whose refusal or error is for the caller to show, and not for a notice. */
  #answer(work: (state: HoldState) => Promise<Refusal | null>): Promise<Refusal | null> {
    return new Promise((resolve) => this.#enqueue(() => work(this.state).then(resolve, resolve)));
  }

  get #code(): string | undefined {
    return this.seatMap.get().unlock?.code;
  }

  async #checkCode(code: string): Promise<Refusal | null> {
    const result = await persist(() => this.requests.checkCode(code), this.signal);
    if ('message' in result) return result;
    this.seatMap.setUnlock(result);
    return null;
  }

  /** Keeps the map level with the hold's code, which may date from before a reload. */
  async #followCode({ discountCode }: Hold): Promise<void> {
    const code = discountCode ?? undefined;
    if (code === this.#code) return;
    this.seatMap.setUnlock(code ? { code, unlocksPresale: false, unlockedSeats: [] } : null);
    if (code) await this.#checkCode(code);
  }

  #enqueue(work: () => Promise<void>, entry?: Change): void {
    this.#queue = this.#queue
      .then(work)
      .catch((error: unknown) => this.#notify(error as UsherError))
      .then(() => {
        const pending = this.state.pending.filter((other) => other !== entry);
        this.#update({ pending, isLoading: false, isRetrying: false });
      });
  }

  async #sendChange(change: Change): Promise<void> {
    const { hold } = this.state;
    const isGivingUp = applyChange(labelsOf(hold?.seats), change).length === 0;
    const refusal = await this.#send(this.requests.change(hold, change, this.#code), {
      isGivingUp,
    });
    if (!refusal) return;
    await this.#explain(refusal);
    // A click that came just after the hold's end starts a new one.
    if (hold && !this.state.hold) await this.#sendChange(change);
  }

  async #sendWish(wish: SeatWish): Promise<void> {
    const { hold } = this.state;
    const refusal = await this.#send(this.requests.holdBest(hold, wish, this.#code));
    if (!refusal) return;
    const maySplit = refusal.code === 'NOT_ENOUGH_SEATS' && wish.count > 1 && !wish.allowSplit;
    if (maySplit && (await this.requests.fitsApart(hold, wish)))
      this.#notify(refusal, { ...wish, allowSplit: true });
    else await this.#explain(refusal);
    if (!hold || this.state.hold) return;
    // The old hold had just ended, so drop that notice and ask again for a new one.
    this.dismissNotice();
    await this.#sendWish(wish);
  }

  async #explain(refusal: Refusal): Promise<void> {
    const { hold } = this.state;
    if (hold && HOLD_IS_GONE.includes(refusal.code)) {
      await this.#send(this.requests.read(hold));
      if (!this.state.hold) return;
    }
    const move = moveTo(labelsOf(refusal.alternatives), hold?.seats ?? [], this.seatMap.get());
    this.#notify(refusal, move.add.length > 0 ? move : undefined);
  }

  /** Repeats a request until it is answered. Keeps the hold that comes back, or gives the refusal. */
  async #send(attempt: Attempt, { isGivingUp = false } = {}): Promise<Refusal | null> {
    const result = await persist(attempt, this.signal, () => this.set({ isRetrying: true }));
    if (result && isRefusal(result)) return result;

    const before = this.state.hold;
    const hold = result?.status === 'ACTIVE' ? result : null;
    const deadline = hold && deadlineOf(hold, this.state.deadline);
    const isLost = before && !hold && !isGivingUp && result?.status !== 'CONFIRMED';
    this.#update(
      { hold, deadline, ...(isLost && { notice: endNotice(before, result) }) },
      isGivingUp,
    );
    clearTimeout(this.#expiryTimer);
    if (deadline && !this.signal.aborted) {
      this.#expiryTimer = window.setTimeout(this.refresh, deadline - performance.now());
    }
    if (hold) await this.#followCode(hold);
    return null;
  }

  #notify({ code, message, seats }: Refusal, offer?: Notice['offer']): void {
    this.set({ notice: { code, message, seats: labelsOf(seats), offer } });
  }

  #update(changes: Partial<HoldState>, isGivingUp = false): void {
    const { hold, pending } = { ...this.state, ...changes };
    const selected = new Set(pending.reduce(applyChange, labelsOf(hold?.seats)));
    const wasOurs = hold || isGivingUp ? labelsOf(this.state.hold?.seats) : [];
    const leaving = pending.flatMap(({ remove }) => remove);
    const releasing = [...this.state.releasing, ...wasOurs, ...leaving].filter(
      (label) => !selected.has(label),
    );
    this.set({ ...changes, selected, releasing: new Set(releasing) });
    clearTimeout(this.#lagTimer);
    if (releasing.length === 0 || pending.length > 0) return;
    this.#lagTimer = window.setTimeout(() => this.set({ releasing: new Set() }), STREAM_LAG_MS);
  }
}
