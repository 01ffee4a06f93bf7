import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../db/database.ts';
import type { Outlook } from '../../domain/waiting-room/outlook.ts';
import { coalesce } from '../common/coalesce.ts';
import { addPlaces } from './sql/add-places.ts';
import { markPresent } from './sql/mark-present.ts';
import { removePlaces } from './sql/remove-places.ts';
import { selectPositions } from './sql/select-line.ts';

/** How many times as long as it took to count the line a node rests, unless people are arriving. */
const REST_FACTOR = 10;
const MAX_REST_MS = 250;

export interface Reading {
  readonly outlook: Outlook;
  /** The positions of the customers who asked and are still waiting, by customer id. */
  readonly positions: ReadonlyMap<string, number>;
}

/**
 * One show's waiting line, on this node. Requests that arrive during a batch share the next one,
 * which is the same few statements for one customer or ten thousand, and takes no lock on the show.
 */
export class Line {
  /** Marks a customer present, and reads their position. Null if the show is gone. */
  readonly visit = coalesce((customerIds) => this.serve(customerIds));
  private joining = new Set<string>();
  private restUntil = 0;

  constructor(
    private readonly db: Database,
    private readonly readOutlook: () => Promise<Outlook | null>,
  ) {}

  join(customerId: string): Promise<Reading | null> {
    this.joining.add(customerId);
    return this.visit(customerId);
  }

  private async serve(customerIds: string[]): Promise<Reading | null> {
    const joining = [...this.joining];
    this.joining = new Set();
    const restLeftMs = this.restUntil - performance.now();
    if (restLeftMs >= 1) await sleep(restLeftMs);

    const outlook = await this.readOutlook();
    if (!outlook) return null;
    const { now, shoppers, spent, isBeforeOpening } = outlook;
    const room = outlook.state.waitingRoom;
    if (!room) return { outlook, positions: new Map() };

    const arrivals = joining.filter((id) => !shoppers.has(id));
    let added = 0;
    if (arrivals.length > 0) {
      if (arrivals.some((id) => spent.has(id)))
        await removePlaces(this.db, room.showId, [...spent]);
      added = await addPlaces(this.db, room.showId, arrivals, isBeforeOpening, now);
    }
    await markPresent(this.db, room.showId, customerIds, now);

    const waitingIds = customerIds.filter((id) => !shoppers.has(id));
    if (waitingIds.length === 0) return { outlook, positions: new Map() };
    const startedAt = performance.now();
    const { length, positions } = await selectPositions(this.db, room, waitingIds, now);
    // A long line is slow to count, and must leave the database most of its time for selling.
    const endedAt = performance.now();
    const restMs = (endedAt - startedAt) * (added > 0 ? 1 : REST_FACTOR);
    this.restUntil = endedAt + Math.min(restMs, MAX_REST_MS);

    // The draw stays secret until sales open, or people would join again until they were lucky.
    if (isBeforeOpening) for (const id of positions.keys()) positions.set(id, length);
    return { outlook, positions };
  }
}
