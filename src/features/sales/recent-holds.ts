import { LRUCache } from 'lru-cache';
import { addMinutes } from '../../domain/clock.ts';
import { showIdOf } from '../../domain/ids.ts';

const REMEMBERED_FOR_MINUTES = 60;
const MOST_FOR_ONE_SHOW = 500;
const MOST_IN_ALL = 500_000;

export interface CountedHold {
  readonly id: string;
  readonly seats: number;
  readonly expiresAt: Date;
}

/** The holds that each network has made in each show through this node, however they ended. */
export class RecentHolds {
  private readonly lists = new LRUCache<string, readonly CountedHold[]>({
    maxSize: MOST_IN_ALL,
    sizeCalculation: (list) => list.length,
  });

  remember(network: string, { id, seats, expiresAt }: CountedHold, now: Date): void {
    const showId = showIdOf(id);
    const list = this.listOf(network, showId, now);
    // The most that the hold has had, so that shrinking it just before its end hides nothing.
    const most = Math.max(seats, list.find((hold) => hold.id === id)?.seats ?? 0);
    const others = list.filter((hold) => hold.id !== id).slice(1 - MOST_FOR_ONE_SHOW);
    this.lists.set(`${network} ${showId}`, [...others, { id, seats: most, expiresAt }]);
  }

  /** The most seats that each recent hold has had, by the hold's id. */
  seatsOf(network: string, showId: string, now: Date): Map<string, number> {
    return new Map(this.listOf(network, showId, now).map(({ id, seats }) => [id, seats]));
  }

  private listOf(network: string, showId: string, now: Date): CountedHold[] {
    const oldest = addMinutes(now, -REMEMBERED_FOR_MINUTES);
    return this.lists.get(`${network} ${showId}`)?.filter((hold) => hold.expiresAt > oldest) ?? [];
  }
}
