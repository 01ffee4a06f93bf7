import { spreadOut } from './holds/load.ts';
import { trialsOn } from './holds/trial.ts';
import { createShows, LABELS, mutate } from './support/cinema.ts';
import { compare } from './support/compare.ts';
import { copyShow } from './support/copy-show.ts';

const BOOKINGS = 10_000;
const BOOKINGS_IN_A_SHOW = 100;
const RUN_SECONDS = Array<number>(5).fill(2);

export async function benchScale(newDatabase: () => Promise<string>): Promise<void> {
  const trial = trialsOn(newDatabase);
  const after = (count: number) => (url: string, databaseUrl: string) =>
    book(url, databaseUrl, count);
  const stored = {
    '1,000 shows, 10,000 bookings': trial({ prepare: after(BOOKINGS) }),
    '10,000 shows': trial({ prepare: after(BOOKINGS), shows: 10_000 }),
    '100,000 bookings': trial({ prepare: after(10 * BOOKINGS) }),
  };
  await compare('Holds, with ten times the data', stored, RUN_SECONDS);
  const spread = {
    'Spread over 1,000 shows': trial({ demand: spreadOut }),
    'Spread over 10,000 shows': trial({ demand: spreadOut, shows: 10_000 }),
  };
  await compare('Holds, over ten times the shows', spread, RUN_SECONDS);
}

/** Shows of a cinema of their own, which have this many two-seat bookings in all. */
async function book(url: string, databaseUrl: string, count: number): Promise<void> {
  const [showId = ''] = await createShows(url, 1);
  for (let n = 0; n < BOOKINGS_IN_A_SHOW; n++) {
    const [seats, contact] = [LABELS.slice(2 * n, 2 * n + 2), { name: `Customer ${n}` }];
    const holdId = await mutate(url, 'holdSeats', 'Hold', { showId, seats, contact });
    await mutate(url, 'confirmHold', 'Booking', { holdId, tenders: [{ method: 'CASH' }] });
  }
  await copyShow(databaseUrl, showId, count / BOOKINGS_IN_A_SHOW);
}
