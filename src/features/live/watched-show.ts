import { isVisibleTo } from '../../domain/show.ts';
import type { ShowState } from '../../domain/show-state.ts';
import { deltaBetween, drawSeatMap, snapshotOf } from './seat-map.ts';
import type { SeatMap, SeatMapUpdate } from './seat-map.ts';

/** One watched show: its latest map, and those who watch it. */
export class WatchedShow {
  readonly watchers = new Set<{ wake(): void }>();
  /** Null while the public may not see the show. */
  map: SeatMap | null = null;
  /** By the map last seen. Watchers who are level get the same object, and so share its execution. */
  private readonly updates = new Map<SeatMap | null, SeatMapUpdate | null>();

  /** Returns whether the map had to be drawn again. */
  advance(state: ShowState | undefined, now: Date): boolean {
    const { map } = this;
    if (map && map.state.stamp === state?.stamp && !this.isStale(now)) return false;
    this.map = state && isVisibleTo(null, state.show) ? drawSeatMap(state, now, map) : null;
    this.renew();
    return true;
  }

  isStale(now: Date): boolean {
    return this.map !== null && now.getTime() >= this.map.staleAtMs;
  }

  /** Forgets the updates worked out so far, and has each watcher look for a new one. */
  renew(): void {
    this.updates.clear();
    for (const watcher of this.watchers) watcher.wake();
  }

  /** What brings a watcher level, however much it has missed. Null if it is level already. */
  updateSince(seen: SeatMap | null): SeatMapUpdate | null {
    const { map } = this;
    if (!map || map === seen) return null;
    let update = this.updates.get(seen);
    if (update === undefined) {
      if (seen?.terms === map.terms) update = deltaBetween(seen, map);
      else update = seen ? this.updateSince(null) : snapshotOf(map);
      this.updates.set(seen, update);
    }
    return update;
  }
}
