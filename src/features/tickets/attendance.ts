import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Repeater } from '@repeaterjs/repeater';
import { unavailable } from '../../domain/service-error.ts';
import type { Services } from '../services.ts';

/** A commit on this node shows at the next tick, and one on another node at the next poll. */
const TICK_MS = 100;
const POLL_MS = 1000;

export interface Attendance {
  readonly ticketCount: number;
  readonly checkedInCount: number;
}

export async function findAttendances(
  { db }: Services,
  showIds: string[],
): Promise<Map<string, Attendance>> {
  const rows = await db.ticket.groupBy({
    by: ['showId'],
    where: { showId: { in: showIds }, canceledAt: null },
    _count: { _all: true, checkedInAt: true },
  });
  const counts = new Map(showIds.map((id) => [id, { ticketCount: 0, checkedInCount: 0 }]));
  for (const { showId, _count } of rows) {
    counts.set(showId, { ticketCount: _count._all, checkedInCount: _count.checkedInAt });
  }
  return counts;
}

/** The counts now, then whenever they change. A slow reader skips to the latest. */
export function watchAttendance(services: Services, showId: string): AsyncIterable<Attendance> {
  return new Repeater(async (push, stop) => {
    const watching = new AbortController();
    let dueAt = 0;
    let seen: Attendance | undefined;
    const onCommit = (showIds: readonly string[]): void => {
      if (showIds.includes(showId)) dueAt = 0;
    };
    services.commits.on('shows', onCommit);
    void stop.then(() => {
      watching.abort();
      services.commits.off('shows', onCommit);
    });

    while (!watching.signal.aborted) {
      if (seen) await sleep(TICK_MS);
      if (performance.now() < dueAt) continue;
      dueAt = performance.now() + POLL_MS;
      const counts = await findAttendances(services, [showId]).catch((error: unknown) => {
        // Once it has begun, the stream outlasts an outage, as a seat map does.
        if (!seen) throw unavailable(error);
      });
      const latest = counts?.get(showId);
      if (latest && !isDeepStrictEqual(latest, seen)) await push((seen = latest));
    }
  });
}
