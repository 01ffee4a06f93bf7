import { runPgbench } from './holds/bare-tables.ts';
import { contested, spreadOut } from './holds/load.ts';
import { CLIENTS, RUN_SECONDS, RUNS, runTrial, type Trial } from './holds/trial.ts';
import { printTable, withSpread, type Row } from './support/figures.ts';

const TRIALS: Record<string, Trial> = {
  Usher: {},
  'Baseline: a transaction a request': { contender: 'wholeShow' },
  'Usher, gaps allowed': { rules: { allowSingleGaps: true } },
  'Usher, two nodes': { nodes: 2 },
  'Usher, over 1,000 shows': { demand: spreadOut },
  'Usher, one client': { clients: 1 },
  'Baseline, one client': { contender: 'wholeShow', clients: 1 },
  'A resolver that does nothing': { contender: 'nothing', shows: 2000 },
};

const WAYS: Record<string, string | undefined> = {
  Usher: undefined,
  'Ordered `SELECT … FOR UPDATE`': 'forUpdate',
  'Optimistic `UPDATE`': 'optimistic',
  'SERIALIZABLE with retry': 'serializable',
  'Redis keys': 'redis',
};

export async function benchHolds(newDatabase: () => Promise<string>): Promise<void> {
  const rows: Row[] = [];
  for (const [name, trial] of Object.entries(TRIALS)) {
    rows.push({ Contender: name, ...(await runTrial(await newDatabase(), trial)) });
  }
  printTable('Two-seat holds', rows);

  const databaseUrl = await newDatabase();
  const rates = [];
  for (let run = 0; run < RUNS; run++) {
    rates.push(await runPgbench(databaseUrl, CLIENTS, RUN_SECONDS));
  }
  printTable('With no API', [{ Contender: 'pgbench', 'Answers/s': withSpread(rates) }]);
}

export async function benchWays(newDatabase: () => Promise<string>): Promise<void> {
  const rows: Row[] = [];
  for (const [name, contender] of Object.entries(WAYS)) {
    for (const [shows, demand] of Object.entries({ quiet: spreadOut, contested })) {
      const figures = await runTrial(await newDatabase(), { contender, demand });
      rows.push({ Way: name, Shows: shows, ...figures });
    }
  }
  printTable('Other ways of holding seats', rows);
}
