import { LRUCache } from 'lru-cache';
import type { Database, Transaction } from '../../db/database.ts';
import { buildLayout, type Layout } from '../../domain/seating/layout.ts';
import type { Claim, ShowState } from '../../domain/show-state.ts';
import { sharedRead } from '../common/coalesce.ts';
import type { Stamp } from './sql/lock-shows.ts';
import { selectStates, type StateRow } from './sql/select-states.ts';

const MAX_CACHED_SHOW_SEATS = 1_000_000;
const MAX_CACHED_PLAN_SEATS = 200_000;

const readStamps = sharedRead('showId', (db, showIds) =>
  db.showVersion.findMany({
    where: { showId: { in: showIds } },
    select: { showId: true, stamp: true },
  }),
);

/** This node's cache of shows. A state is used only if its stamp matches the database's. */
export class ShowStates {
  private readonly states = new LRUCache<string, ShowState>({
    maxSize: MAX_CACHED_SHOW_SEATS,
    sizeCalculation: (state) => state.claims.length,
  });
  private readonly layouts = new LRUCache<string, Layout>({
    maxSize: MAX_CACHED_PLAN_SEATS,
    sizeCalculation: (layout) => layout.seats.length,
  });

  constructor(private readonly db: Database) {}

  /** The shows as of their latest commit on any node. Unknown ids are left out. */
  async current(showIds: readonly string[]): Promise<Map<string, ShowState>> {
    return this.at(this.db, await readStamps(this.db, showIds));
  }

  async at(db: Transaction, stamps: readonly Stamp[]): Promise<Map<string, ShowState>> {
    const found = new Map<string, ShowState>();
    const staleIds: string[] = [];
    for (const { showId, stamp } of stamps) {
      const cached = this.states.get(showId);
      if (cached?.stamp === stamp) found.set(showId, cached);
      else staleIds.push(showId);
    }
    if (staleIds.length === 0) return found;

    for (const [showId, state] of await this.load(db, staleIds)) {
      found.set(showId, state);
      this.keep(state);
    }
    return found;
  }

  /** Reads shows without caching them, since an edit may change them again under the same stamp. */
  async load(db: Transaction, showIds: readonly string[]): Promise<Map<string, ShowState>> {
    const rows = await selectStates(db, showIds);
    const layouts = await this.layoutsOf(db, rows);
    const states = new Map<string, ShowState>();
    for (const row of rows) {
      const layout = layouts.get(row.planId);
      if (layout) states.set(row.id, stateOf(row, layout));
    }
    return states;
  }

  keep(state: ShowState): void {
    this.states.set(state.show.id, state);
  }

  evict(showId: string): void {
    this.states.delete(showId);
  }

  private async layoutsOf(
    db: Transaction,
    rows: StateRow[],
  ): Promise<Map<string, Layout | undefined>> {
    const layouts = new Map(rows.map(({ planId }) => [planId, this.layouts.get(planId)]));
    const missingIds = [...layouts.keys()].filter((planId) => !layouts.get(planId));
    if (missingIds.length === 0) return layouts;

    const plans = await db.seatingPlan.findMany({
      where: { id: { in: missingIds } },
      include: { seats: { orderBy: { index: 'asc' } } },
    });
    for (const plan of plans) {
      const layout = buildLayout(plan.seats);
      layouts.set(plan.id, layout);
      this.layouts.set(plan.id, layout);
    }
    return layouts;
  }
}

function stateOf(row: StateRow, layout: Layout): ShowState {
  const { version, stamp, decidedAt, taken, waitingRoom, waitlistLength, ...terms } = row;
  const setAsides = terms.setAsides.map(({ returnsAt, ...setAside }) => ({
    ...setAside,
    returnsAt: returnsAt ? new Date(returnsAt) : null,
  }));
  const show = { ...terms, setAsides };
  const claims = layout.seats.map((): Claim | null => null);
  const blocks = layout.seats.map((): string | null => null);
  for (const { labels, holdId, customerId, expiresAt, blockReason } of taken) {
    const claim = holdId
      ? { holdId, customerId, expiresAt: expiresAt ? new Date(expiresAt) : null }
      : null;
    for (const seat of labels.flatMap((label) => layout.find(label) ?? [])) {
      claims[seat.index] = claim;
      blocks[seat.index] = blockReason;
    }
  }
  return { show, layout, claims, blocks, waitingRoom, waitlistLength, version, stamp, decidedAt };
}
