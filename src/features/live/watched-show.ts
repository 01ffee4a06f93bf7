import type { Caller } from '../../domain/caller.ts';
import { withOpened, type SetAside } from '../../domain/set-asides/set-aside.ts';
import { wasPublished } from '../../domain/show.ts';
import type { ShowState } from '../../domain/show-state.ts';
import { deltaBetween, drawSeatMap, snapshotOf } from './seat-map.ts';
import type { SeatMap, SeatMapUpdate } from './seat-map.ts';

type UpdatesBySeen = Map<SeatMap | null, SeatMapUpdate | null>;

/** One watched show: its latest map, and those who watch it. */
export class WatchedShow {
  readonly watchers = new Set<{ wake(): void }>();
  /** The public's map. Null while the show is unknown or a draft. */
  map: SeatMap | null = null;
  private readonly partnerMaps = new Map<string, SeatMap>();
  /** The updates that lead to each latest map. Watchers that saw the same map share one execution. */
  private readonly updates = new Map<SeatMap, UpdatesBySeen>();

  /** Redraws the map if the state or the clock has changed it, and returns whether it did. */
  advance(state: ShowState | undefined, now: Date): boolean {
    const { map } = this;
    if (map && map.state.stamp === state?.stamp && !this.isStale(now)) return false;
    this.map = state && wasPublished(state.show) ? drawSeatMap(state, now, map) : null;
    this.partnerMaps.clear();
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

  /** The public's map, unless seats are set aside for the caller, who must see that they are free. */
  mapFor(caller: Caller): SeatMap | null {
    const { map } = this;
    if (!map || caller?.role !== 'PARTNER') return map;
    const isOwn = ({ partnerId }: SetAside): boolean => partnerId === caller.id;
    if (!map.state.show.setAsides.some(isOwn)) return map;
    let own = this.partnerMaps.get(caller.id);
    if (!own) {
      own = drawSeatMap({ ...map.state, show: withOpened(map.state.show, isOwn) }, map.now, map);
      this.partnerMaps.set(caller.id, own);
    }
    return own;
  }

  /** The one update that takes a watcher from `seen` to its latest map. Null if nothing differs. */
  updateBetween(seen: SeatMap | null, map: SeatMap): SeatMapUpdate | null {
    if (map === seen) return null;
    let updates = this.updates.get(map);
    if (!updates) {
      updates = new Map();
      this.updates.set(map, updates);
    }
    let update = updates.get(seen);
    if (update === undefined) {
      if (seen?.terms === map.terms) update = deltaBetween(seen, map);
      else update = seen ? this.updateBetween(null, map) : snapshotOf(map);
      updates.set(seen, update);
    }
    return update;
  }
}
