import { wasPublished } from '../../domain/show.ts';
import type { ShowState } from '../../domain/show-state.ts';
import { deltaBetween, drawSeatMap, snapshotOf } from './seat-map.ts';
import type { SeatMap, SeatMapUpdate } from './seat-map.ts';

/** One watched show: its latest map, and those who watch it. */
export class WatchedShow {
  readonly watchers = new Set<{ wake(): void }>();
  /** Null while the show is unknown or a draft. */
  map: SeatMap | null = null;
  /** Updates, keyed by the map last seen. Watchers that saw the same map share one execution. */
  private readonly updates = new Map<SeatMap | null, SeatMapUpdate | null>();

  /** Redraws the map if the state or the clock has changed it, and returns whether it did. */
  advance(state: ShowState | undefined, now: Date): boolean {
    const { map } = this;
    if (map && map.state.stamp === state?.stamp && !this.isStale(now)) return false;
    this.map = state && wasPublished(state.show) ? drawSeatMap(state, now, map) : null;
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

  /** The one update that takes a watcher from `seen` to the latest map. Null if nothing differs. */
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
