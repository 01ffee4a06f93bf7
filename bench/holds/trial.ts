import { sql } from '../../test/support/postgres.ts';
import { startRedis } from '../../test/support/redis.ts';
import { createShows, settingsFor, signInGuests } from '../support/cinema.ts';
import type { Contender } from '../support/compare.ts';
import { copyShow } from '../support/copy-show.ts';
import { median, rounded, withSpread, type Row } from '../support/figures.ts';
import { startServer, type ServerProcess } from '../support/server-process.ts';
import { createBareShows } from './bare-tables.ts';
import { atDistance } from './distance.ts';
import { CLIENTS, Load, PAIRS_IN_A_SHOW, sellOut, type Demand, type Run } from './load.ts';

const HELD_SEATS = `SELECT "holdId" AS owner FROM "ShowSeat" WHERE status = 'HELD'`;
const BARE_SEATS = 'SELECT hold_id AS owner FROM bench_seat';

interface Trial {
  /** The name of a way of holding seats in ways.js. Usher itself if left out. */
  readonly way?: string;
  /** Starts another Usher than this checkout's. */
  readonly script?: string;
  readonly demand?: Demand;
  readonly shows?: number;
  readonly clients?: number;
  readonly nodes?: number;
  readonly workers?: number;
  /** Added to each round trip to the database. */
  readonly distanceMs?: number;
  readonly rules?: object;
  /** Fills Usher's database before the shows on sale are made. */
  readonly prepare?: (url: string, databaseUrl: string) => Promise<void>;
}

interface MeasuredRun extends Run {
  readonly cpuMicroseconds: number;
}

export function trialsOn(
  newDatabase: () => Promise<string>,
): (trial: Trial) => () => Promise<Contender> {
  return (trial) => async () => startTrial(await newDatabase(), trial);
}

/** Servers on a database of their own, under a load of holds. */
async function startTrial(databaseUrl: string, trial: Trial): Promise<Contender> {
  const { way, demand = sellOut, shows = 1000, clients = CLIENTS, nodes = 1 } = trial;
  const redis = way === 'redis' ? await startRedis() : undefined;
  const nodesUrl = trial.distanceMs ? await atDistance(databaseUrl, trial.distanceMs) : databaseUrl;
  const env = {
    ...settingsFor(nodesUrl),
    USHER_WORKERS: trial.workers?.toString(),
    BENCH_WAY: way,
    BENCH_REDIS_URL: redis?.url,
  };
  const { script = way ? 'bench/holds/way-server.js' : 'scripts/start.js' } = trial;
  const servers = await Promise.all(Array.from({ length: nodes }, () => startServer(script, env)));
  const urls = servers.map((server) => server.url);
  const [url = ''] = urls;

  await trial.prepare?.(url, databaseUrl);
  const showIds = await (way
    ? createBareShows(databaseUrl, shows)
    : copyShow(databaseUrl, (await createShows(url, 1, trial.rules)).join(), shows));
  const load = new Load(urls, showIds, await signInGuests(url, PAIRS_IN_A_SHOW), demand);
  const runs: MeasuredRun[] = [];

  return {
    async run(seconds) {
      const cpuBefore = await cpuTimeOf(servers);
      const run = await load.run(clients, seconds);
      runs.push({ ...run, cpuMicroseconds: (await cpuTimeOf(servers)) - cpuBefore });
    },
    async finish() {
      await Promise.all(servers.map((server) => server.stop()));
      await redis?.kill();
      const held = sum(runs, (run) => run.held);
      if (!redis && way !== 'nothing') {
        await checkStored(databaseUrl, way ? BARE_SEATS : HELD_SEATS, held);
      }
      return figuresOf(runs);
    },
  };
}

/** The first run is the warm-up, which counts only towards failures. */
function figuresOf(allRuns: readonly MeasuredRun[]): Row {
  const runs = allRuns.slice(1);
  const answers = (run: Run): number => run.held + run.refused;
  const shares = (runs[0]?.heldByNode ?? []).map(
    (_, node) => sum(runs, (run) => run.heldByNode[node] ?? 0) / sum(runs, (run) => run.held),
  );
  return {
    'Answers/s': withSpread(runs.map((run) => answers(run) / run.seconds)),
    'Median ms': withSpread(runs.map((run) => run.medianMs)),
    'Server CPU µs': median(runs.map((run) => run.cpuMicroseconds / answers(run))),
    Failed: sum(allRuns, (run) => run.failed),
    'Share by node': shares.map((share) => `${rounded(100 * share)}%`).join(', '),
  };
}

function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

async function cpuTimeOf(servers: readonly ServerProcess[]): Promise<number> {
  const usages = await Promise.all(servers.map((server) => server.usage('cpu')));
  return sum(usages, (usage) => usage.cpuMicroseconds);
}

async function checkStored(databaseUrl: string, owners: string, held: number): Promise<void> {
  const [{ seats, holds }] = await sql(
    databaseUrl,
    `SELECT count(owner)::int AS seats, count(DISTINCT owner)::int AS holds FROM (${owners}) seats`,
  );
  if (holds !== held || seats !== 2 * held) {
    throw new Error(`${held} holds were acknowledged, but ${holds} with ${seats} seats are stored`);
  }
}
