import { ask, settingsFor } from './cinema.ts';
import { median, printTable, withSpread, type Row } from './figures.ts';
import { startServer, type ServerProcess } from './server-process.ts';

/** The first run is the warm-up. */
const RUNS = 6;
const RUN_MS = 250;

/** Operations by name, each with a test of its answer as JSON. */
export type Reads = Record<string, { readonly query: string; readonly expected: RegExp }>;
type Fill = (url: string, databaseUrl: string, size: number) => Promise<Reads>;

export interface Reader {
  readonly server: ServerProcess;
  readonly reads: Reads;
}

/** Times the same reads, in turns, on a database of `size` and on one of ten times that. */
export async function compareGrowth(
  title: string,
  newDatabase: () => Promise<string>,
  size: number,
  fill: Fill,
): Promise<void> {
  async function start(filledTo: number): Promise<Reader> {
    const databaseUrl = await newDatabase();
    const server = await startServer('scripts/start.js', settingsFor(databaseUrl));
    return { server, reads: await fill(server.url, databaseUrl, filledTo) };
  }
  await compareReads(title, {
    [size.toLocaleString('en')]: await start(size),
    'Ten times that': await start(10 * size),
  });
}

/** Times each read on the servers in turn, and stops them. The ratio is of the second to the first. */
export async function compareReads(title: string, readers: Record<string, Reader>): Promise<void> {
  const contenders = Object.entries(readers);
  const rows: Row[] = [];
  for (const name of Object.keys(contenders[0]?.[1].reads ?? {})) {
    const runs: number[][] = [];
    for (let n = 0; n < RUNS; n++) {
      const run = [];
      for (const [, { server, reads }] of contenders) {
        run.push(reads[name] ? await medianMs(server.url, reads[name]) : NaN);
      }
      if (n > 0) runs.push(run);
    }
    const row: Row = { Read: name };
    for (const [at, [label, { reads }]] of contenders.entries()) {
      row[`${label}, ms`] = reads[name] ? withSpread(runs.map((run) => run[at] ?? NaN)) : '';
    }
    rows.push({ ...row, Ratio: median(runs.map(([first = NaN, second = NaN]) => second / first)) });
  }
  await Promise.all(contenders.map(([, { server }]) => server.stop()));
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
