import { buildSchema, parse, validate } from 'graphql';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { seedDemo } from '../../src/features/demo/seed-demo.ts';
import { graphiqlTabs } from '../../src/server/graphiql-tabs.ts';
import { auditFaults } from '../support/audit.ts';
import { TestClock } from '../support/clock.ts';
import { CINEMA, create, mutate } from '../support/fixtures.ts';
import { cancelBooking } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { join, readEntry } from '../support/waitlist.ts';
import { watch } from '../support/watcher.ts';

// On the embedded engine, as a newcomer runs it. The tests follow one demo through its life.
let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher({
    env: { DATABASE_URL: '', USHER_DEMO: 'on' },
    clock: new TestClock('2027-03-20T17:45:00Z'),
  });
});
afterAll(() => usher.stop());

const countShows = () => usher.services.db.show.count();

async function showsOn(date: string) {
  const { shows } = await usher.anonymous.request(`{ shows(filter: { date: "${date}" }) {
    nodes { id localStartsAt seating salesStatus cinema { timeZone } priceRange { max { amount } } } } }`);
  return shows.nodes;
}

it('has two cinemas in different zones, with every kind of seat', async () => {
  // The seats of every hall cost more than the public may ask for at once.
  const { cinemas } = await usher.operator.request(
    '{ cinemas { isDemo timeZone halls { seats { access category } } } }',
  );
  expect(cinemas.map(({ isDemo, timeZone }) => [isDemo, timeZone])).toEqual([
    [true, 'America/Los_Angeles'],
    [true, 'Europe/London'],
  ]);
  const seats = cinemas.flatMap(({ halls }) => halls.flatMap((hall) => hall.seats));
  expect(new Set(seats.flatMap(({ access, category }) => [access, category]))).toEqual(
    new Set(['STANDARD', 'WHEELCHAIR', 'COMPANION', 'Standard', 'Premium', 'Sofa']),
  );
});

it('fills each of the next 14 days, with a free screening at six even when the clocks change', async () => {
  for (let day = 1; day <= 14; day++) {
    const date = new Date(Date.UTC(2027, 2, 20 + day)).toISOString().slice(0, 10);
    const shows = await showsOn(date);
    expect(shows).toHaveLength(14);
    expect(shows.filter((show) => show.seating === 'UNRESERVED')).toHaveLength(1);
    const free = shows.filter((show) => show.priceRange.max.amount === 0);
    expect(free.map((show) => show.localStartsAt.slice(11, 16))).toEqual(['18:00']);
  }
});

it('has a sold-out show each Saturday, where a cancellation reaches the waitlist', async () => {
  const soldOut = (await showsOn('2027-03-27')).filter((it) => it.salesStatus === 'SOLD_OUT');
  expect(soldOut.map((show) => show.localStartsAt.slice(11, 16))).toEqual(['19:45']);
  const [{ id: showId }] = soldOut;
  const { id } = await join(await usher.guest(), showId, 2);
  const booking = await usher.services.db.booking.findFirst({
    where: { showId, tickets: { some: { category: 'Sofa' } } },
  });
  await cancelBooking(usher.operator, booking.id);
  expect((await readEntry(usher.operator, id)).status).toBe('OFFERED');
  expect(await auditFaults(usher.operator)).toEqual([]);
});

it("books a seat when GraphiQL's tabs are run in order", async () => {
  const response = await fetch(`${usher.url}/graphql`, { headers: { accept: 'text/html' } });
  const page = await response.text();
  expect(page).not.toMatch(/<(script|link)[^>]* (src|href)="http/);
  const { defaultTabs } = JSON.parse(
    page.slice(page.lastIndexOf('{"title"'), page.lastIndexOf('}') + 1),
  );
  const [showtimes, watching, holding, confirming] = defaultTabs;
  function run({ query, variables = '{}', headers = '{}' }, pasted = {}) {
    const token = JSON.parse(headers).Authorization?.replace('Bearer ', '');
    return usher.client(token).request(query, { ...JSON.parse(variables), ...pasted });
  }

  expect((await run(showtimes)).shows.nodes).toHaveLength(10);
  const { showId } = JSON.parse(watching.variables);
  const watcher = await watch(usher.url, showId, { query: watching.query, transport: 'sse' });
  const { holdSeats } = await run(holding);
  const [{ label }] = holdSeats.seats;
  await watcher.until(({ statuses }) => statuses[label] === 'HELD');
  const { confirmHold } = await run(confirming, { holdId: holdSeats.id });
  expect(confirmHold.status).toBe('CONFIRMED');
  await watcher.until(({ statuses }) => statuses[label] === 'BOOKED');
  await watcher.close();
});

it('has valid tabs, with one for signing in, where there is no demo', () => {
  const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
  const errors = graphiqlTabs(null).map(({ query }) => validate(schema, parse(query)));
  expect(errors).toEqual([[], [], [], [], []]);
});

it('is topped up with new days only, and brings back no cancelled show', async () => {
  const [{ id: showId }] = await showsOn('2027-03-30');
  await mutate(usher.operator, 'cancelShow', { showId });
  const before = await countShows();
  await seedDemo(usher.services);
  expect(await countShows()).toBe(before);
  usher.clock.advance({ days: 2 });
  await seedDemo(usher.services);
  expect(await countShows()).toBe(before + 2 * 14);
});

it('forgives a typo in a title and refuses an overlap on the embedded engine too', async () => {
  const { searchMovies } = await usher.anonymous.request(
    '{ searchMovies(title: "un ete a contrtemps", first: 1) { id title } }',
  );
  const [{ id: movieId, title }] = searchMovies;
  expect(title).toBe('Un été à contretemps');
  const longer = await mutate(usher.operator, 'updateMovie', { movieId, runtimeMinutes: 600 });
  expect(longer.code).toBe('HALL_BUSY');
});

it('stops growing once there is a real cinema', async () => {
  await create(usher, 'Cinema', CINEMA);
  const before = await countShows();
  usher.clock.advance({ days: 2 });
  await seedDemo(usher.services);
  expect(await countShows()).toBe(before);
});
