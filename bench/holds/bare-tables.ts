import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from '../../test/support/postgres.ts';
import { findPostgres } from '../../test/support/programs.ts';
import { LABELS } from '../support/cinema.ts';
import type { Contender } from '../support/compare.ts';
import { withSpread } from '../support/figures.ts';

/** Fresh tables for another way of holding seats, with a row for each seat. Returns the shows' ids. */
export async function createBareShows(
  databaseUrl: string,
  count: number,
  labels = LABELS,
): Promise<string[]> {
  await sql(
    databaseUrl,
    `DROP TABLE IF EXISTS bench_seat, bench_hold;
     CREATE TABLE bench_hold (id text PRIMARY KEY, show_id text, expires_at timestamptz);
     CREATE TABLE bench_seat (show_id text, label text, hold_id text, expires_at timestamptz)
       WITH (fillfactor = 50);
     INSERT INTO bench_seat SELECT show, label
       FROM generate_series(0, ${count - 1}) show, unnest('{${labels.join()}}'::text[]) label
       ORDER BY show;
     ALTER TABLE bench_seat ADD PRIMARY KEY (show_id, label);
     ANALYZE bench_seat`,
  );
  return Array.from({ length: count }, (_, show) => String(show));
}

/** Sells out one show after another, with no API. */
export function pgbench(databaseUrl: string, clients: number): Contender {
  const rates: number[] = [];
  return {
    run: async (seconds) => void rates.push(await runPgbench(databaseUrl, clients, seconds)),
    finish: async () => ({ 'Answers/s': withSpread(rates.slice(1)) }),
  };
}

async function runPgbench(databaseUrl: string, clients: number, seconds: number): Promise<number> {
  await createBareShows(
    databaseUrl,
    1000,
    LABELS.map((_, n) => String(n)),
  );
  const script = new URL('hold.pgbench.sql', import.meta.url).pathname;
  const { stdout } = await promisify(execFile)(join(findPostgres() ?? '', 'pgbench'), [
    ...[
      '--no-vacuum',
      '--protocol=prepared',
      `--client=${clients}`,
      `--time=${seconds}`,
      `--file=${script}`,
    ],
    ...['--define=round=0', `--define=clients=${clients}`, databaseUrl],
  ]);
  const [{ holds, seats }] = await sql(
    databaseUrl,
    'SELECT (SELECT count(*) FROM bench_hold)::int AS holds, count(hold_id)::int AS seats FROM bench_seat',
  );
  if (seats !== 2 * holds) throw new Error(`pgbench stored ${seats} seats for ${holds} holds`);
  return Number(/tps = ([\d.]+)/.exec(stdout)?.[1]);
}
