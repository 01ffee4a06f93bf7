import type { UsherClient } from '../client/client.ts';
import { persist } from '../client/retry.ts';
import type { UsherError } from '../client/usher-error.ts';
import type { Unlock } from '../codes/unlock.ts';
import { SeatStatusesDocument } from '../generated/operations.ts';
import { Store } from '../store.ts';
import { fetchPlan, type Show } from './plan.ts';
import type { Prices, Seat, SeatStatus } from './seat.ts';

/**
 * A plan is reloaded at least this often, which also keeps its timer within `setTimeout`'s range.
 */
const LONGEST_PLAN_AGE_MS = 60 * 60 * 1000;

export interface SeatMapState {
  /** Null until the first answer. */
  readonly show: Show | null;
  readonly seats: readonly Seat[];
  readonly prices: Prices;
  /** By label. Empty until the stream's first snapshot. */
  readonly statuses: ReadonlyMap<string, SeatStatus>;
  /** The customer's code, if they have given one. */
  readonly unlock: Unlock | null;
  readonly connection: 'connecting' | 'live' | 'reconnecting';
  /** A failure that waiting will not mend, such as NOT_FOUND. */
  readonly error: UsherError | null;
}

/** A show's seats. Only the stream writes their status, so no late answer can undo an update. */
export class SeatMapStore extends Store<SeatMapState> {
  #latestLoad = 0;
  #reloadTimer: number | undefined;

  constructor(
    private readonly client: UsherClient,
    private readonly showId: string,
  ) {
    super({
      show: null,
      seats: [],
      prices: new Map(),
      statuses: new Map(),
      unlock: null,
      connection: 'connecting',
      error: null,
    });
  }

  setUnlock(unlock: Unlock | null): void {
    this.set({ unlock });
  }

  protected start(signal: AbortSignal): void {
    void this.#loadPlan();
    const stop = this.client.subscribe(
      SeatStatusesDocument,
      { showId: this.showId },
      {
        next: ({ seatMap: { kind, seats } }) => {
          // Any later snapshot may stand for new prices, a new time or a cancellation.
          if (kind === 'SNAPSHOT' && this.state.connection !== 'connecting') void this.#loadPlan();
          const statuses = new Map(kind === 'DELTA' ? this.state.statuses : []);
          for (const { label, status } of seats) statuses.set(label, status);
          this.set({ statuses, connection: 'live' });
        },
        interrupted: () => this.set({ connection: 'reconnecting' }),
        error: (error) => this.set({ error }),
      },
    );
    signal.addEventListener('abort', () => {
      stop();
      clearTimeout(this.#reloadTimer);
      this.set(this.getInitial());
    });
  }

  async #loadPlan(): Promise<void> {
    const { signal } = this;
    const load = ++this.#latestLoad;
    const isLatest = (): boolean => load === this.#latestLoad && !signal.aborted;
    try {
      const { validForMs, ...plan } = await persist(
        () => fetchPlan(this.client, this.showId),
        signal,
      );
      if (!isLatest()) return;
      // The same seats keep their identity, so that the map is not laid out again.
      const isSameHall = JSON.stringify(plan.seats) === JSON.stringify(this.state.seats);
      this.set(isSameHall ? { ...plan, seats: this.state.seats } : plan);
      clearTimeout(this.#reloadTimer);
      const waitMs = Math.min(validForMs, LONGEST_PLAN_AGE_MS);
      this.#reloadTimer = window.setTimeout(() => void this.#loadPlan(), waitMs);
    } catch (error) {
      // A plan that is a little old is better than none, and the next snapshot tries again.
      if (isLatest() && !this.state.show) this.set({ error: error as UsherError });
    }
  }
}
