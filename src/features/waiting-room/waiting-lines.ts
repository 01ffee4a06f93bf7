import { LRUCache } from 'lru-cache';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../domain/clock.ts';
import { Outlook } from '../../domain/waiting-room/outlook.ts';
import { coalesce } from '../common/coalesce.ts';
import type { ShowStates } from '../writer/show-states.ts';
import { Audience } from './audience.ts';
import { Line } from './line.ts';
import type { PlaceWatch } from './place-watch.ts';

/** A `Line` only batches requests and stores nothing, so evicting one is harmless. */
const MAX_LINES = 1000;

interface Parts {
  readonly db: Database;
  readonly clock: Clock;
  readonly showStates: ShowStates;
}

/** This node's side of every waiting room. It only shares reads: the database has the state. */
export class WaitingLines {
  private readonly lines = new LRUCache<string, Line>({ max: MAX_LINES });
  private readonly audiences = new Map<string, Audience>();
  private readonly readOutlooks = coalesce(async (showIds) => {
    const states = await this.parts.showStates.current(showIds);
    const now = this.parts.clock.now();
    return new Map([...states].map(([showId, state]) => [showId, new Outlook(state, now)]));
  });

  constructor(private readonly parts: Parts) {}

  /** The show's outlook, from a read that began after this call. Null for an unknown show. */
  async outlookOf(showId: string): Promise<Outlook | null> {
    return (await this.readOutlooks(showId)).get(showId) ?? null;
  }

  lineOf(showId: string): Line {
    const line = this.lines.get(showId) ?? new Line(this.parts.db, () => this.outlookOf(showId));
    this.lines.set(showId, line);
    return line;
  }

  async watch(showId: string, customerId: string): Promise<PlaceWatch | null> {
    const reading = await this.lineOf(showId).visit(customerId);
    if (!reading) return null;
    const audience = this.audiences.get(showId) ?? new Audience();
    this.audiences.set(showId, audience);
    return audience.add(customerId, reading);
  }

  async updateWatchers(): Promise<void> {
    for (const [showId, { isEmpty }] of this.audiences) if (isEmpty) this.audiences.delete(showId);
    await Promise.all(
      [...this.audiences].map(([showId, audience]) =>
        audience.update(this.lineOf(showId), () => this.outlookOf(showId)),
      ),
    );
  }
}
