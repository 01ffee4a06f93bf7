import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { createDatabaseOn, startPostgres } from '../test/support/postgres.ts';
import { measureBestSeats } from './best-seats.ts';
import { benchHolds, benchWays } from './holds.ts';
import { benchImport } from './import.ts';
import { benchListing } from './listing.ts';
import { benchPan } from './pan.ts';
import { printTable } from './support/figures.ts';
import { benchWaitingRoom } from './waiting-room.ts';
import { measureWatchers } from './watchers.ts';

type Benchmark = (newDatabase: () => Promise<string>) => Promise<void> | void;

const BENCHMARKS: Record<string, Benchmark> = {
  holds: benchHolds,
  ways: benchWays,
  'best-seats': () => printTable('Best seats', [{ ...measureBestSeats() }]),
  listing: benchListing,
  'waiting-room': benchWaitingRoom,
  import: benchImport,
  pan: benchPan,
  async watchers(newDatabase) {
    const costs = Object.entries(await measureWatchers(await newDatabase()));
    printTable(
      '10,000 watchers',
      costs.map(([server, cost]) => ({ server, ...cost })),
    );
  },
};

const { positionals } = parseArgs({ allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`,
  );
  process.exit(1);
}

// With PostgreSQL's own defaults for durability: every commit is flushed to disk.
const postgres = await startPostgres();
let databases = 0;
try {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  for (const name of names) {
    await BENCHMARKS[name]?.(() => createDatabaseOn(postgres.url, `bench_${databases++}`));
  }
} finally {
  await postgres.stop();
}
