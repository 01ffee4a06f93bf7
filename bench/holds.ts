import { sql } from '../test/support/postgres.ts';
import { startRedis } from '../test/support/redis.ts';
import { createBareShows, runPgbench } from './holds/bare-tables.ts';
import {
  contested,
  Load,
  PAIRS_IN_A_SHOW,
  sellOut,
  spreadOut,
  type Demand,
  type Run,
} from './holds/load.ts';
import { createShows, settingsFor, signInGuests } from './support/cinema.ts';
import { median, printTable, rounded, withSpread } from './support/figures.ts';
import { startServer } from './support/server-process.ts';

const CLIENTS = 128;
const RUNS = 3;
const RUN_SECONDS = 3;
const SHOWS = 1000;

type Row = Record<string, string | number>;

interface Trial {
  /** One of holds/contenders.js. Usher itself if left out. */
  readonly contender?: string;
  readonly demand?: Demand;
  readonly clients?: number;
  readonly nodes?: number;
  readonly rules?: object;
}

const WAYS: Record<string, string | undefined> = {
  Usher: undefined,
  'Ordered `SELECT … FOR UPDATE`': 'forUpdate',
  'Optimistic `UPDATE`': 'optimistic',
  'SERIALIZABLE with retry': 'serializable',
  'Redis keys': 'redis',
};

export async function benchHolds(newDatabase: () => Promise<string>): Promise<void> {
  const trials: Record<string, Trial> = {
    Usher: {},
    'Baseline: a transaction a request': { contender: 'wholeShow' },
    'Usher, gaps allowed': { rules: { allowSingleGaps: true } },
    'Usher, two nodes': { nodes: 2 },
    'Usher, over 1,000 shows': { demand: spreadOut },
    'Usher, one client': { clients: 1 },
    'Baseline, one client': { contender: 'wholeShow', clients: 1 },
    'A resolver that does nothing': { contender: 'nothing' },
  };
  const rows: Row[] = [];
  for (const [name, trial] of Object.entries(trials)) {
    rows.push({ Contender: name, ...(await measure(await newDatabase(), trial)) });
  }
  printTable('Two-seat holds', rows);

  const databaseUrl = await newDatabase();
  const rates = [];
  for (let run = 0; run < RUNS; run++)
    rates.push(await runPgbench(databaseUrl, CLIENTS, RUN_SECONDS));
  printTable('With no API', [{ Contender: 'pgbench', 'Answers/s': withSpread(rates) }]);
}

export async function benchWays(newDatabase: () => Promise<string>): Promise<void> {
  const rows: Row[] = [];
  for (const [name, contender] of Object.entries(WAYS)) {
    for (const [shows, demand] of Object.entries({ quiet: spreadOut, contested })) {
      rows.push({
        Way: name,
        Shows: shows,
        ...(await measure(await newDatabase(), { contender, demand })),
      });
    }
  }
  printTable('Other ways of holding seats', rows);
}

async function measure(databaseUrl: string, trial: Trial): Promise<Row> {
  const { contender, demand = sellOut, clients = CLIENTS, nodes = 1, rules } = trial;
  const redis = contender === 'redis' ? await startRedis() : undefined;
  const env = {
    ...settingsFor(databaseUrl),
    BENCH_CONTENDER: contender,
    BENCH_REDIS_URL: redis?.url,
  };
  const script = contender ? 'bench/holds/contender-server.js' : 'scripts/start.js';
  const servers = await Promise.all(Array.from({ length: nodes }, () => startServer(script, env)));
  const cpuTime = async (): Promise<number> =>
    (await Promise.all(servers.map((server) => server.usage('cpu')))).reduce(
      (total, usage) => total + usage.cpuMicroseconds,
      0,
    );
  try {
    const urls = servers.map((server) => server.url);
    const [url = ''] = urls;
    const showIds = await (contender
      ? createBareShows(databaseUrl, SHOWS)
      : createShows(url, demand === spreadOut ? SHOWS : SHOWS / 2, rules));
    const load = new Load(urls, showIds, await signInGuests(url, PAIRS_IN_A_SHOW), demand);

    const warmUp = await load.run(clients, RUN_SECONDS);
    const cpuBefore = await cpuTime();
    const runs: Run[] = [];
    for (let run = 0; run < RUNS; run++) runs.push(await load.run(clients, RUN_SECONDS));
    const cpu = (await cpuTime()) - cpuBefore;

    const total = (of: (run: Run) => number): number => runs.reduce((sum, run) => sum + of(run), 0);
    const held = total((run) => run.held);
    if (!contender) await checkStored(databaseUrl, '"ShowSeat"', '"holdId"', warmUp.held + held);
    else if (!redis && contender !== 'nothing')
      await checkStored(databaseUrl, 'bench_seat', 'hold_id', warmUp.held + held);
    return {
      'Answers/s': withSpread(runs.map((run) => (run.held + run.refused) / run.seconds)),
      'Median ms': median(runs.map((run) => run.medianMs)),
      'Server CPU µs': cpu / total((run) => run.held + run.refused),
      Failed: warmUp.failed + total((run) => run.failed),
      'Share by node': urls
        .map((_, node) => `${rounded((100 * total((run) => run.heldByNode[node] ?? 0)) / held)}%`)
        .join(', '),
    };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await redis?.kill();
  }
}

async function checkStored(
  databaseUrl: string,
  table: string,
  owner: string,
  held: number,
): Promise<void> {
  const [{ seats, holds }] = await sql(
    databaseUrl,
    `SELECT count(${owner})::int AS seats, count(DISTINCT ${owner})::int AS holds FROM ${table}`,
  );
  if (holds !== held || seats !== 2 * held) {
    throw new Error(`${held} holds were acknowledged, but ${holds} with ${seats} seats are stored`);
  }
}
