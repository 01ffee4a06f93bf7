import { sql } from '../test/support/postgres.ts';
import { spreadOut } from './holds/load.ts';
import { trialsOn } from './holds/trial.ts';
import { ask, createShows, LABELS, mutate } from './support/cinema.ts';
import { compare } from './support/compare.ts';
import { copyShow, dateOfCopy } from './support/copy-show.ts';
import { compareGrowth, type Reads } from './support/growth.ts';

const BOOKINGS = 10_000;
const BOOKINGS_IN_A_SHOW = 100;

export async function benchScale(newDatabase: () => Promise<string>): Promise<void> {
  const trial = trialsOn(newDatabase);
  const after = (count: number) => (url: string, databaseUrl: string) =>
    book(url, databaseUrl, count);
  await compare('Holds, with ten times the data', {
    '1,000 shows, 10,000 bookings': trial({ prepare: after(BOOKINGS) }),
    '10,000 shows': trial({ prepare: after(BOOKINGS), shows: 10_000 }),
    '100,000 bookings': trial({ prepare: after(10 * BOOKINGS) }),
    'Spread over 1,000 shows': trial({ demand: spreadOut }),
    'Spread over 10,000 shows': trial({ demand: spreadOut, shows: 10_000 }),
  });
  await compareGrowth(
    'Reading bookings',
    newDatabase,
    BOOKINGS,
    async (url, databaseUrl, count) => {
      await book(url, databaseUrl, count);
      return staffReads(url, databaseUrl);
    },
  );
}

/** Shows of a cinema of their own, which have this many two-seat bookings in all. */
async function book(url: string, databaseUrl: string, count: number): Promise<void> {
  const [showId = ''] = await createShows(url, 1);
  for (let n = 0; n < BOOKINGS_IN_A_SHOW; n++) await bookPair(url, showId, n, `Customer ${n}`);
  await copyShow(databaseUrl, showId, count / BOOKINGS_IN_A_SHOW);
}

async function bookPair(url: string, showId: string, pair: number, name: string): Promise<string> {
  const seats = LABELS.slice(2 * pair, 2 * pair + 2);
  const holdId = await mutate(url, 'holdSeats', 'Hold', { showId, seats, contact: { name } });
  return mutate(url, 'confirmHold', 'Booking', { holdId, tenders: [{ method: 'CASH' }] });
}

async function staffReads(url: string, databaseUrl: string): Promise<Reads> {
  const [show] = await sql(databaseUrl, 'SELECT id, "cinemaId" FROM "Show" ORDER BY "startsAt"');
  const id = await bookPair(url, show.id, BOOKINGS_IN_A_SHOW, 'The only one');
  const { booking } = await ask<{ booking: { number: string } }>(
    url,
    `{ booking(id: "${id}") { number } }`,
  );
  const [cinema, date] = [`cinemaId: "${show.cinemaId}"`, `"${dateOfCopy(50)}"`];
  const bookings = (filter: string): Reads[string] => ({
    query: `{ bookings(first: 20, filter: { ${filter} }) { nodes { number seats { label } } } }`,
    expected: new RegExp(booking.number),
  });
  return {
    'The newest bookings': bookings(cinema),
    'A booking by its number': bookings(`${cinema}, search: "${booking.number}"`),
    'A name, in one show': bookings(`showId: "${show.id}", search: "only one"`),
    'A name, in the whole cinema': bookings(`${cinema}, search: "only one"`),
    "A day's sales report": {
      query: `{ salesReport(${cinema}, fromDate: ${date}, toDate: ${date}) { total { admissions } } }`,
      expected: /"admissions":2400/,
    },
  };
}
