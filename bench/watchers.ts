import { setTimeout as sleep } from 'node:timers/promises';
import { createShows, LABELS, mutate, settingsFor } from './support/cinema.ts';
import { median, printTable, rounded, withSpread } from './support/figures.ts';
import { RELEASE, releaseScript } from './support/release.ts';
import { type ServerProcess, startServer } from './support/server-process.ts';
import { type RemoteCrowd, startCrowd } from './watchers/remote-crowd.ts';

const WATCHERS = 10_000;
const WARM_UP_WATCHERS = 100;
const WARM_UP_CHANGES = 5;
const CHANGES = 31;
/** Long enough for a server to be idle again, so that each change is measured alone. */
const PAUSE_MS = 100;

interface Contender {
  readonly server: ServerProcess;
  readonly crowd: RemoteCrowd;
  readonly showId: string;
  /** Until the last watcher has the snapshot of a 300-seat show. */
  readonly joinSeconds: number;
  readonly kilobytesEach: number;
  readonly changes: Change[];
}

interface Change {
  /** It includes the hold that makes the change. */
  readonly cpuMicrosecondsEach: number;
  /** From asking for the hold until the last watcher has seen it. */
  readonly lastDeliveryMs: number;
}

/** Each server has a crowd in one show, and they take turns to tell it of a two-seat hold. */
export async function benchWatchers(newDatabase: () => Promise<string>): Promise<void> {
  const bare = await gather('bench/watchers/bare-server.js', {
    SHOW_ID: '0'.repeat(14),
    SEAT_LABELS: JSON.stringify(LABELS),
  });
  const contenders = Object.entries({
    Usher: await gather('scripts/start.js', settingsFor(await newDatabase())),
    [`Release ${RELEASE.version}`]: await gather(releaseScript(), settingsFor(await newDatabase())),
    'Bare `ws`': bare,
  });

  for (let n = 0; n < WARM_UP_CHANGES + CHANGES; n++) {
    for (const [, contender] of contenders) {
      const cost = await change(contender, LABELS.slice(2 * n, 2 * n + 2));
      if (n >= WARM_UP_CHANGES) contender.changes.push(cost);
    }
  }
  for (const [, { server, crowd }] of contenders) await Promise.all([server.stop(), crowd.stop()]);

  const againstBare = (changes: Change[], cost: keyof Change): string =>
    rounded(median(changes.map((each, n) => each[cost] / (bare.changes[n]?.[cost] ?? NaN))));
  printTable(
    '10,000 watchers',
    contenders.map(([name, { joinSeconds, kilobytesEach, changes }]) => ({
      Server: name,
      'Joining, s': joinSeconds,
      'Resident kB each': kilobytesEach,
      'CPU µs a delivery': withSpread(changes.map((each) => each.cpuMicrosecondsEach)),
      'CPU, times bare': againstBare(changes, 'cpuMicrosecondsEach'),
      'Last delivery, ms': withSpread(changes.map((each) => each.lastDeliveryMs)),
      'Last, times bare': againstBare(changes, 'lastDeliveryMs'),
    })),
  );
}

async function gather(script: string, env: NodeJS.ProcessEnv): Promise<Contender> {
  const server = await startServer(script, env);
  const showId = env.SHOW_ID ?? (await createShows(server.url, 1)).join();
  const crowd = startCrowd(server.url, showId);
  await crowd.join(WARM_UP_WATCHERS);

  const before = await server.usage('memory');
  const started = performance.now();
  await crowd.join(WATCHERS);
  const joinSeconds = (performance.now() - started) / 1000;
  const after = await server.usage('memory');
  const kilobytesEach = (after.rssBytes - before.rssBytes) / WATCHERS / 1000;
  return { server, crowd, showId, joinSeconds, kilobytesEach, changes: [] };
}

async function change({ server, crowd, showId }: Contender, seats: string[]): Promise<Change> {
  await crowd.expectHeld(seats[0] ?? '');
  await sleep(PAUSE_MS);
  const before = await server.usage('cpu');
  const started = performance.now();
  await Promise.all([crowd.hasSeen(), mutate(server.url, 'holdSeats', 'Hold', { showId, seats })]);
  const lastDeliveryMs = performance.now() - started;
  const cpu = (await server.usage('cpu')).cpuMicroseconds - before.cpuMicroseconds;
  return { cpuMicrosecondsEach: cpu / (WATCHERS + WARM_UP_WATCHERS), lastDeliveryMs };
}
