import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd } from './watchers/crowd.ts';
import { startServer, type ServerProcess } from './watchers/server-process.ts';

const WARM_UP_WATCHERS = 100;
const WARM_UP_CHANGES = 5;
const CHANGES = 15;
/** Long enough for a server to be idle again, so that each change is measured alone. */
const PAUSE_MS = 500;
const OPERATOR_KEY = randomUUID();

const SEATS = Array.from({ length: 300 }, (_, n) => {
  const [x, y] = [n % 20, Math.floor(n / 20)];
  return { row: String.fromCharCode(65 + y), number: String(x + 1), x, y };
});
const LABELS = SEATS.map(({ row, number }) => row + number);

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
  const env = {
    HOST: '127.0.0.1',
    PORT: '0',
    DATABASE_URL: databaseUrl,
    USHER_SECRET: randomUUID(),
    USHER_OPERATOR_KEY: OPERATOR_KEY,
    USHER_RATE_LIMIT: 'off',
  };
  const showId = '0'.repeat(14);
  const bareEnv = { SHOW_ID: showId, SEAT_LABELS: JSON.stringify(LABELS) };
  const recipeEnv = { ...env, NODE_ENV: 'production' };
  // Usher goes first, since starting it builds the code that the recipe imports.
  return {
    usher: await measure('scripts/start.js', env, watchers, createShow),
    recipe: await measure('bench/watchers/recipe-server.js', recipeEnv, watchers, createShow),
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

async function createShow(url: string): Promise<string> {
  const name = `Benchmark ${randomUUID()}`;
  const cinema = { name, city: 'London', timeZone: 'Europe/London', currency: 'GBP' };
  const cinemaId = await mutate(url, 'createCinema', 'Cinema', cinema);
  return mutate(url, 'createShow', 'Show', {
    hallId: await mutate(url, 'createHall', 'Hall', { cinemaId, name, seats: SEATS }),
    movieId: await mutate(url, 'createMovie', 'Movie', { title: name, runtimeMinutes: 90 }),
    startsAt: new Date(Date.now() + 86_400_000),
    prices: [{ category: 'Standard', amount: 1000 }],
  });
}

/** Returns the id of what was made. */
async function mutate(url: string, field: string, type: string, input: object): Promise<string> {
  const inputType = `${field.charAt(0).toUpperCase()}${field.slice(1)}Input`;
  const query = `mutation ($input: ${inputType}!) {
    made: ${field}(input: $input) { ... on ${type} { id } ... on Refusal { message } }
  }`;
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${OPERATOR_KEY}` },
    body: JSON.stringify({ query, variables: { input } }),
  });
  const result = (await response.json()) as { data?: { made?: { id?: string } } };
  const id = result.data?.made?.id;
  if (!id) throw new Error(`${field} failed: ${JSON.stringify(result)}`);
  return id;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
