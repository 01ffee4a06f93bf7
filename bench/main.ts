import { cpus } from 'node:os';
import { createDatabaseOn, startPostgres } from '../test/support/postgres.ts';
import { benchBestSeats } from './best-seats.ts';
import { benchHolds, benchLatency, benchWays } from './holds.ts';
import { benchImport } from './import.ts';
import { benchListing } from './listing.ts';
import { benchPan } from './pan.ts';
import { benchSales } from './sales.ts';
import { benchScale } from './scale.ts';
import { benchSoak } from './soak.ts';
import { benchWaitingRoom } from './waiting-room.ts';
import { benchWatchers } from './watchers.ts';
import { benchYear } from './year.ts';
import { benchWorkers } from './workers.ts';

type Benchmark = (newDatabase: () => Promise<string>) => Promise<void> | void;

const BENCHMARKS: Record<string, Benchmark> = {
  holds: benchHolds,
  latency: benchLatency,
  sales: benchSales,
  ways: benchWays,
  'best-seats': benchBestSeats,
  listing: benchListing,
  'waiting-room': benchWaitingRoom,
  import: benchImport,
  pan: benchPan,
  watchers: benchWatchers,
  workers: benchWorkers,
  scale: benchScale,
  year: benchYear,
  soak: benchSoak,
};

const asked = process.argv.slice(2);
const names = asked.length > 0 ? asked : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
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
