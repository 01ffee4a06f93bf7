import { LRUCache } from 'lru-cache';
import { addMinutes, type Clock } from '../../domain/clock.ts';
import type { Hold } from '../../domain/sales/hold.ts';

const REMEMBERED_FOR_MINUTES = 60;
const MOST_FOR_ONE_SHOW = 500;
const MOST_IN_ALL = 500_000;

interface RecentHold {
  readonly id: string;
  /**
   * The most seats that the hold has had, so that shrinking it just before its end hides nothing.
   */
  readonly seats: number;
  readonly expiresAt: Date;
}

/** The holds that each network has made in each show through this node, however they ended. */
export class RecentHolds {
  private readonly lists = new LRUCache<string, readonly RecentHold[]>({
    maxSize: MOST_IN_ALL,
    sizeCalculation: (list) => list.length,
  });

  constructor(private readonly clock: Clock) {}

  remember(network: string, { showId, id, seats, expiresAt }: Hold): void {
    const list = this.listOf(network, showId);
    const most = Math.max(seats.length, list.find((hold) => hold.id === id)?.seats ?? 0);
    const others = list.filter((hold) => hold.id !== id).slice(1 - MOST_FOR_ONE_SHOW);
    this.lists.set(`${network} ${showId}`, [...others, { id, seats: most, expiresAt }]);
  }

  /** The most seats that each recent hold has had, by the hold's id. */
  seatsOf(network: string, showId: string): Map<string, number> {
    return new Map(this.listOf(network, showId).map(({ id, seats }) => [id, seats]));
  }

  private listOf(network: string, showId: string): RecentHold[] {
    const oldest = addMinutes(this.clock.now(), -REMEMBERED_FOR_MINUTES);
    return this.lists.get(`${network} ${showId}`)?.filter((hold) => hold.expiresAt > oldest) ?? [];
  }
}
