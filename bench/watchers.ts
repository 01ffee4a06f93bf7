import { setTimeout as sleep } from 'node:timers/promises';
import { createShows, LABELS, mutate, settingsFor } from './support/cinema.ts';
import { median, printTable, withSpread } from './support/figures.ts';
import { startServer, type ServerProcess } from './support/server-process.ts';
import { Crowd } from './watchers/crowd.ts';

const WATCHERS = 10_000;
const ROUNDS = 5;
const WARM_UP_WATCHERS = 100;
const WARM_UP_CHANGES = 5;
const CHANGES = 9;
/** Long enough for a server to be idle again, so that each change is measured alone. */
const PAUSE_MS = 300;

/**
 * Has a crowd join one show and sends it two-seat holds, on a fresh server each time: Usher, a bare
 * `ws` broadcast, and Usher's schema behind Yoga's documented graphql-ws recipe.
 */
export async function benchWatchers(newDatabase: () => Promise<string>): Promise<void> {
  const env = settingsFor(await newDatabase());
  const createShow = async (url: string): Promise<string> => (await createShows(url, 1)).join();
  const showId = '0'.repeat(14);
  const bareEnv = { SHOW_ID: showId, SEAT_LABELS: JSON.stringify(LABELS) };
  const measureBare = (settings: NodeJS.ProcessEnv): Promise<Cost> =>
    measure('bench/watchers/bare-server.js', settings, WATCHERS, () => showId);
  const contenders = Object.entries({
    Usher: () => measure('scripts/start.js', env, WATCHERS, createShow),
    'Bare `ws`': () => measureBare(bareEnv),
    'One frame for all, past `ws`': () => measureBare({ ...bareEnv, ONE_FRAME: 'on' }),
    "Yoga's recipe": () => measure('bench/watchers/recipe-server.js', env, WATCHERS, createShow),
    'Usher, with a tenth': () => measure('scripts/start.js', env, WATCHERS / 10, createShow),
  }).map(([name, run]) => ({ name, run, costs: [] as Cost[] }));

  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, costs } of contenders) costs.push(await run());
  }
  printTable(
    '10,000 watchers',
    contenders.map(({ name, costs }) => ({
      Server: name,
      'Joining, s': withSpread(costs.map((cost) => cost.joinSeconds)),
      'Resident kB each': withSpread(costs.map((cost) => cost.kilobytesEach)),
      'CPU µs a delivery': withSpread(costs.map((cost) => cost.cpuMicrosecondsEach)),
      'Last delivery, ms': withSpread(costs.map((cost) => cost.lastDeliveryMs)),
    })),
  );
}

interface Cost {
  /** Until the last watcher has the snapshot of a 300-seat show. */
  readonly joinSeconds: number;
  readonly kilobytesEach: number;
  /** The median of the changes. It includes the hold that makes the change. */
  readonly cpuMicrosecondsEach: number;
  /** The median time from asking for the hold until the last watcher has seen it. */
  readonly lastDeliveryMs: number;
}

async function measure(
  script: string,
  env: NodeJS.ProcessEnv,
  watchers: number,
  showOn: (url: string) => Promise<string> | string,
): Promise<Cost> {
  const server = await startServer(script, env);
  let crowd: Crowd | undefined;
  try {
    const showId = await showOn(server.url);
    crowd = new Crowd(server.url, showId);
    await crowd.join(WARM_UP_WATCHERS);

    const before = await server.usage('memory');
    const started = performance.now();
    await crowd.join(watchers);
    const joinSeconds = (performance.now() - started) / 1000;
    const after = await server.usage('memory');

    const changes = [];
    for (let n = 0; n < WARM_UP_CHANGES + CHANGES; n++) {
      changes.push(await change(server, crowd, showId, LABELS.slice(2 * n, 2 * n + 2)));
    }
    const counted = changes.slice(WARM_UP_CHANGES);
    return {
      joinSeconds,
      kilobytesEach: (after.rssBytes - before.rssBytes) / watchers / 1000,
      cpuMicrosecondsEach: median(counted.map(({ cpu }) => cpu)) / (watchers + WARM_UP_WATCHERS),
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
