import { ask, settingsFor } from './cinema.ts';
import { median, printTable, withSpread, type Row } from './figures.ts';
import { startServer, type ServerProcess } from './server-process.ts';

/** The first run is the warm-up. */
const RUNS = 6;
const RUN_MS = 500;

/** Operations by name, each with a test of its answer as JSON. */
export type Reads = Record<string, { readonly query: string; readonly expected: RegExp }>;
type Fill = (url: string, databaseUrl: string, size: number) => Promise<Reads>;

/** Times the same reads, in turns, on a database of `size` and on one of ten times that. */
export async function compareGrowth(
  title: string,
  newDatabase: () => Promise<string>,
  size: number,
  fill: Fill,
): Promise<void> {
  async function start(filledTo: number): Promise<{ server: ServerProcess; reads: Reads }> {
    const databaseUrl = await newDatabase();
    const server = await startServer('scripts/start.js', settingsFor(databaseUrl));
    return { server, reads: await fill(server.url, databaseUrl, filledTo) };
  }
  const small = await start(size);
  const large = await start(10 * size);

  const rows: Row[] = [];
  for (const name of Object.keys(small.reads)) {
    const runs = [];
    for (let n = 0; n < RUNS; n++) {
      runs.push({
        small: await medianMs(small.server.url, small.reads[name]),
        large: await medianMs(large.server.url, large.reads[name]),
      });
    }
    const counted = runs.slice(1);
    rows.push({
      Read: name,
      [`${size.toLocaleString('en')}, ms`]: withSpread(counted.map((run) => run.small)),
      'Ten times that, ms': withSpread(counted.map((run) => run.large)),
      Ratio: median(counted.map((run) => run.large / run.small)),
    });
  }
  await Promise.all([small.server.stop(), large.server.stop()]);
  printTable(title, rows);
}

async function medianMs(url: string, { query, expected }: Reads[string]): Promise<number> {
  const times = [];
  for (const until = performance.now() + RUN_MS; performance.now() < until;) {
    const started = performance.now();
    const answer = JSON.stringify(await ask(url, query));
    times.push(performance.now() - started);
    if (!expected.test(answer)) throw new Error(`Expected ${expected} in ${answer.slice(0, 300)}`);
  }
  return median(times);
}
