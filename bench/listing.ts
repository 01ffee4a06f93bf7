import { sql } from '../test/support/postgres.ts';
import { ask, createShows, settingsFor } from './support/cinema.ts';
import { median, printTable } from './support/figures.ts';
import { startServer } from './support/server-process.ts';

const REQUESTS = 300;
const PAGE = `query ($filter: ShowFilter) {
  shows(filter: $filter, first: 50) {
    nodes { id startsAt availableSeatCount movie { title } hall { name cinema { name } } }
  }
}`;

/** A page of 50 shows with their availability, from a small schedule and one ten times the size. */
export async function benchListing(newDatabase: () => Promise<string>): Promise<void> {
  const rows = [];
  for (const count of [10_000, 100_000]) {
    const databaseUrl = await newDatabase();
    const server = await startServer('scripts/start.js', settingsFor(databaseUrl));
    try {
      await createShows(server.url, 1);
      await copyShow(databaseUrl, count);
      const middle = new Date(Date.now() + (count / 2) * 7_200_000).toISOString().slice(0, 10);
      rows.push({
        Shows: count,
        'First page, ms': await timePage(server.url, {}),
        'From a date in the middle, ms': await timePage(server.url, { fromDate: middle }),
      });
    } finally {
      await server.stop();
    }
  }
  printTable('Listing shows', rows);
}

/** Copies the only show to later times, each with ten seats taken. */
async function copyShow(databaseUrl: string, count: number): Promise<void> {
  await sql(
    databaseUrl,
    `INSERT INTO "Show" SELECT copy.* FROM "Show" s, generate_series(1, ${count - 1}) n,
       LATERAL (SELECT n * interval '2 hours' AS later) shift,
       jsonb_populate_record(s, jsonb_build_object(
         'id', left(md5(n::text), 14), 'startsAt', s."startsAt" + later, 'endsAt', s."endsAt" + later,
         'hallFreeAt', s."hallFreeAt" + later, 'localDate', (s."startsAt" + later)::date)) copy;
     INSERT INTO "ShowSeat" ("showId", label, status, "blockReason")
       SELECT id, 'A' || n, 'BLOCKED', 'Benchmark' FROM "Show", generate_series(1, 10) n ORDER BY id;
     ANALYZE`,
  );
}

async function timePage(url: string, filter: object): Promise<number> {
  const times = [];
  for (let n = 0; n < REQUESTS; n++) {
    const started = performance.now();
    const { shows } = await ask<{ shows: { nodes: unknown[] } }>(url, PAGE, { filter });
    times.push(performance.now() - started);
    if (shows.nodes.length !== 50) throw new Error('The page is not full');
  }
  return median(times);
}
