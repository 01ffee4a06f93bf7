import { sql } from '../../test/support/postgres.ts';
import { startRedis } from '../../test/support/redis.ts';
import { createShows, settingsFor, signInGuests } from '../support/cinema.ts';
import { copyShow } from '../support/copy-show.ts';
import { median, rounded, withSpread, type Row } from '../support/figures.ts';
import { startServer } from '../support/server-process.ts';
import { createBareShows } from './bare-tables.ts';
import { Load, PAIRS_IN_A_SHOW, sellOut, type Demand, type Run } from './load.ts';

export const CLIENTS = 128;
export const RUNS = 5;
export const RUN_SECONDS = 3;
/** V8 takes this long to finish compiling while it shares two cores with the load. */
const WARM_UP_SECONDS = 8;

export interface Trial {
  /** One of contenders.js. Usher itself if left out. */
  readonly contender?: string;
  readonly demand?: Demand;
  readonly shows?: number;
  readonly clients?: number;
  readonly nodes?: number;
  readonly rules?: object;
  /** Fills Usher's database before the shows on sale are made. */
  readonly prepare?: (url: string, databaseUrl: string) => Promise<void>;
}

/** Starts servers on an empty database, puts them under load and checks what they stored. */
export async function runTrial(databaseUrl: string, trial: Trial): Promise<Row> {
  const { contender, demand = sellOut, shows = 1000, clients = CLIENTS, nodes = 1 } = trial;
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
    await trial.prepare?.(url, databaseUrl);
    const showIds = await (contender
      ? createBareShows(databaseUrl, shows)
      : copyShow(databaseUrl, (await createShows(url, 1, trial.rules)).join(), shows));
    const load = new Load(urls, showIds, await signInGuests(url, PAIRS_IN_A_SHOW), demand);

    const warmUp = await load.run(clients, WARM_UP_SECONDS);
    const cpuBefore = await cpuTime();
    const runs: Run[] = [];
    for (let run = 0; run < RUNS; run++) runs.push(await load.run(clients, RUN_SECONDS));
    const cpu = (await cpuTime()) - cpuBefore;

    const total = (of: (run: Run) => number): number => runs.reduce((sum, run) => sum + of(run), 0);
    const held = total((run) => run.held);
    if (!redis && contender !== 'nothing') {
      await checkStored(databaseUrl, contender ? BARE_SEATS : HELD_SEATS, warmUp.held + held);
    }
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

const HELD_SEATS = `SELECT "holdId" AS owner FROM "ShowSeat" WHERE status = 'HELD'`;
const BARE_SEATS = 'SELECT hold_id AS owner FROM bench_seat';

async function checkStored(databaseUrl: string, owners: string, held: number): Promise<void> {
  const [{ seats, holds }] = await sql(
    databaseUrl,
    `SELECT count(owner)::int AS seats, count(DISTINCT owner)::int AS holds FROM (${owners}) seats`,
  );
  if (holds !== held || seats !== 2 * held) {
    throw new Error(`${held} holds were acknowledged, but ${holds} with ${seats} seats are stored`);
  }
}
