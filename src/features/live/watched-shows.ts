import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Caller } from '../../domain/caller.ts';
import type { Clock } from '../../domain/clock.ts';
import { unavailable } from '../../domain/service-error.ts';
import type { ShowState } from '../../domain/show-state.ts';
import type { ShowStates } from '../writer/show-states.ts';
import { coalesce } from '../common/coalesce.ts';
import { WatchedShow } from './watched-show.ts';
import { Watch } from './watch.ts';

/** How often maps are checked against the clock, which is injected and so cannot set a timer. */
const TICK_MS = 100;
/** The longest that a lost hint delays a change. */
const POLL_MS = 1000;
/** A connection that has gone silent must not hold up every watched show. */
const READ_TIMEOUT_MS = 5000;
/** About what one delivery costs. Resting as long again leaves half of the time for selling. */
const REST_MS_PER_WATCHER = 0.02;
const MAX_REST_MS = 200;

/** The shows that are watched on this node, kept level with the database. */
export class WatchedShows {
  private readonly watchedShows = new Map<string, WatchedShow>();
  private readonly refresh = coalesce((showIds) => this.read(showIds));
  private timers: NodeJS.Timeout[] = [];
  private restUntil = 0;
  private failing = false;

  constructor(
    private readonly showStates: ShowStates,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  get watcherCount(): number {
    return [...this.watchedShows.values()].reduce(
      (count, watched) => count + watched.watchers.size,
      0,
    );
  }

  /** Begins with a snapshot that has every change committed before the call. */
  async watch(showId: string, caller: Caller = null): Promise<Watch | null> {
    // The watch is registered before the read, so that no hint can fall between the two.
    const watched = this.watchedShows.get(showId) ?? this.open(showId);
    const watch = new Watch(watched, caller, () => {
      if (watched.watchers.size === 0) this.close(showId);
    });
    try {
      await this.refresh(showId);
    } catch (error) {
      watch.leave();
      throw error;
    }
    if (!watch.isHidden) return watch;
    watch.leave();
    return null;
  }

  /** These shows may have changed. A needless hint costs one read, and a lost one only time. */
  hint(showIds: Iterable<string>): void {
    for (const showId of showIds) if (this.watchedShows.has(showId)) void this.refresh(showId);
  }

  private open(showId: string): WatchedShow {
    if (this.watchedShows.size === 0) {
      this.timers = [
        setInterval(() => this.tick(), TICK_MS).unref(),
        setInterval(() => this.poll(), POLL_MS).unref(),
      ];
    }
    const watched = new WatchedShow();
    this.watchedShows.set(showId, watched);
    return watched;
  }

  private close(showId: string): void {
    this.watchedShows.delete(showId);
    if (this.watchedShows.size === 0) this.timers.forEach(clearInterval);
  }

  /**
   * Rereads each map whose time is up, since a hold that seems to have run out may be confirmed.
   */
  private tick(): void {
    if (this.failing) return;
    const now = this.clock.now();
    for (const [showId, watched] of this.watchedShows)
      if (watched.isStale(now)) void this.refresh(showId);
  }

  private poll(): void {
    for (const watched of this.watchedShows.values()) watched.renew();
    this.hint(this.watchedShows.keys());
  }

  private async read(showIds: string[]): Promise<void> {
    const restMs = this.restUntil - performance.now();
    if (restMs >= 1) await sleep(restMs);

    const states = await this.statesOf(showIds);
    const now = this.clock.now();
    const startedAt = performance.now();
    let woken = 0;
    for (const showId of showIds) {
      const watched = this.watchedShows.get(showId);
      if (watched?.advance(states.get(showId), now)) woken += watched.watchers.size;
    }
    // Doubled: the first half is spent on the deliveries themselves, and the second is the rest.
    this.restUntil = startedAt + 2 * Math.min(woken * REST_MS_PER_WATCHER, MAX_REST_MS);
  }

  private async statesOf(showIds: string[]): Promise<Map<string, ShowState>> {
    let timer: NodeJS.Timeout | undefined;
    try {
      const states = await new Promise<Map<string, ShowState>>((resolve, reject) => {
        timer = setTimeout(() => reject(new Error('The read timed out')), READ_TIMEOUT_MS);
        this.showStates.current(showIds).then(resolve, reject);
      });
      if (this.failing) this.log.info('Seat maps have caught up');
      this.failing = false;
      return states;
    } catch (error) {
      if (!this.failing) this.log.warn({ err: error }, 'Seat maps are waiting for the database');
      this.failing = true;
      throw unavailable(error);
    } finally {
      clearTimeout(timer);
    }
  }
}
