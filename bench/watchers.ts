import { setTimeout as sleep } from 'node:timers/promises';
import { createShows, LABELS, mutate, settingsFor } from './support/cinema.ts';
import { median } from './support/figures.ts';
import { startServer, type ServerProcess } from './support/server-process.ts';
import { Crowd } from './watchers/crowd.ts';

const WARM_UP_WATCHERS = 100;
const WARM_UP_CHANGES = 5;
const CHANGES = 15;
/** Long enough for a server to be idle again, so that each change is measured alone. */
const PAUSE_MS = 500;

export interface WatcherCost {
  /** Until the last watcher has the snapshot of a 300-seat show. */
  readonly joinMs: number;
  readonly rssBytesPerWatcher: number;
  readonly heapBytesPerWatcher: number;
  /** The median of the changes. It includes the hold that makes the change. */
  readonly cpuMicrosecondsPerDelivery: number;
  /** The median time from asking for the hold until the last watcher has seen it. */
  readonly lastDeliveryMs: number;
}

/**
 * Has `watchers` sockets join one show and sends them two-seat holds, on three servers in turn:
 * Usher, Usher's schema behind Yoga's documented graphql-ws recipe, and a bare `ws` broadcast.
 */
export async function measureWatchers(
  databaseUrl: string,
  watchers = 10_000,
): Promise<Record<'usher' | 'recipe' | 'bare', WatcherCost>> {
  const env = settingsFor(databaseUrl);
  const createShow = async (url: string): Promise<string> => (await createShows(url, 1)).join();
  const showId = '0'.repeat(14);
  const bareEnv = { SHOW_ID: showId, SEAT_LABELS: JSON.stringify(LABELS) };
  // Usher goes first, since starting it builds the code that the recipe imports.
  return {
    usher: await measure('scripts/start.js', env, watchers, createShow),
    recipe: await measure('bench/watchers/recipe-server.js', env, watchers, createShow),
    bare: await measure('bench/watchers/bare-server.js', bareEnv, watchers, () => showId),
  };
}

async function measure(
  script: string,
  env: NodeJS.ProcessEnv,
  watchers: number,
  showOn: (url: string) => Promise<string> | string,
): Promise<WatcherCost> {
  const server = await startServer(script, env);
  let crowd: Crowd | undefined;
  try {
    const showId = await showOn(server.url);
    crowd = new Crowd(server.url, showId);
    await crowd.join(WARM_UP_WATCHERS);

    const before = await server.usage('memory');
    const started = performance.now();
    await crowd.join(watchers);
    const joinMs = performance.now() - started;
    const after = await server.usage('memory');

    const changes = [];
    for (let n = 0; n < WARM_UP_CHANGES + CHANGES; n++) {
      changes.push(await change(server, crowd, showId, LABELS.slice(2 * n, 2 * n + 2)));
    }
    const counted = changes.slice(WARM_UP_CHANGES);
    return {
      joinMs,
      rssBytesPerWatcher: (after.rssBytes - before.rssBytes) / watchers,
      heapBytesPerWatcher: (after.heapBytes - before.heapBytes) / watchers,
      cpuMicrosecondsPerDelivery:
        median(counted.map(({ cpu }) => cpu)) / (watchers + WARM_UP_WATCHERS),
      lastDeliveryMs: median(counted.map(({ ms }) => ms)),
    };
  } finally {
    crowd?.leave();
    await server.stop();
  }
}

async function change(
  server: ServerProcess,
  crowd: Crowd,
  showId: string,
  seats: string[],
): Promise<{ cpu: number; ms: number }> {
  await sleep(PAUSE_MS);
  const before = await server.usage('cpu');
  const started = performance.now();
  await Promise.all([
    crowd.seesHeld(seats[0] ?? ''),
    mutate(server.url, 'holdSeats', 'Hold', { showId, seats }),
  ]);
  const ms = performance.now() - started;
  const after = await server.usage('cpu');
  return { cpu: after.cpuMicroseconds - before.cpuMicroseconds, ms };
}
