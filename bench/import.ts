import { ask, createShows, LABELS, mutate, SEATS, settingsFor } from './support/cinema.ts';
import { median, printTable } from './support/figures.ts';
import { startServer } from './support/server-process.ts';

const HALLS = 20;
const SHOWS_A_DAY = 5;
const DAY_MS = 86_400_000;
const SALE_INTERVAL_MS = 20;
const IMPORT = `mutation ($input: ImportScheduleInput!) {
  result: importSchedule(input: $input) {
    ... on ScheduleImport { createdCount updatedCount unchangedCount }
    ... on Refusal { message }
  }
}`;

type Count = 'createdCount' | 'updatedCount' | 'unchangedCount';

/** Imports a schedule, the same again, and then with every show moved, while seats are on sale. */
export async function benchImport(newDatabase: () => Promise<string>): Promise<void> {
  const rows = [];
  for (const count of [5000, 50_000]) {
    const server = await startServer('scripts/start.js', settingsFor(await newDatabase()));
    try {
      const [onSale = ''] = await createShows(server.url, 1);
      const cinemaId = await openCinema(server.url);
      const runs: [string, Count, string][] = [
        ['New', 'createdCount', scheduleOf(count, '00')],
        ['The same again', 'unchangedCount', scheduleOf(count, '00')],
        ['Every show moved', 'updatedCount', scheduleOf(count, '15')],
      ];
      for (const [name, counted, file] of runs) {
        const stopSelling = sell(server.url, onSale);
        const seconds = await timeImport(
          server.url,
          { cinemaId, file, price: 1000 },
          counted,
          count,
        ).finally(stopSelling);
        const holdTimes = await stopSelling();
        rows.push({
          Shows: count,
          File: name,
          Seconds: seconds,
          'Median hold meanwhile, ms': median(holdTimes),
          'Slowest, ms': Math.max(...holdTimes),
        });
      }
    } finally {
      await server.stop();
    }
  }
  printTable('Importing a schedule', rows);
}

async function openCinema(url: string): Promise<string> {
  const cinema = { name: 'Multiplex', city: 'Leeds', timeZone: 'Europe/London', currency: 'GBP' };
  const cinemaId = await mutate(url, 'createCinema', 'Cinema', cinema);
  for (let hall = 0; hall < HALLS; hall++) {
    await mutate(url, 'createHall', 'Hall', { cinemaId, name: `Screen ${hall}`, seats: SEATS });
  }
  return cinemaId;
}

function scheduleOf(count: number, minute: string): string {
  const rows = Array.from({ length: count }, (_, n) => {
    const slot = Math.floor(n / HALLS);
    const day = new Date(Date.now() + (2 + Math.floor(slot / SHOWS_A_DAY)) * DAY_MS);
    const start = `${day.toISOString().slice(0, 10)},${10 + (slot % SHOWS_A_DAY) * 3}:${minute}`;
    return `show-${n},Screen ${n % HALLS},Film ${n % 199},120,${start}`;
  });
  return ['reference,hall,title,runtime,date,time', ...rows].join('\n');
}

async function timeImport(
  url: string,
  input: object,
  counted: Count,
  count: number,
): Promise<number> {
  const started = performance.now();
  const { result } = await ask<{ result: Record<Count, number> }>(url, IMPORT, { input });
  if (result[counted] !== count) throw new Error(`The import gave ${JSON.stringify(result)}`);
  return (performance.now() - started) / 1000;
}

/** Holds and releases a seat until it is stopped, and then gives the time that each hold took. */
function sell(url: string, showId: string): () => Promise<number[]> {
  const times: number[] = [];
  let isSelling = true;
  async function loop(): Promise<number[]> {
    while (isSelling) {
      const started = performance.now();
      const holdId = await mutate(url, 'holdSeats', 'Hold', { showId, seats: LABELS.slice(0, 2) });
      times.push(performance.now() - started);
      await mutate(url, 'releaseHold', 'Hold', { holdId });
      await new Promise((resume) => setTimeout(resume, SALE_INTERVAL_MS));
    }
    return times;
  }
  const selling = loop();
  return () => {
    isSelling = false;
    return selling;
  };
}
