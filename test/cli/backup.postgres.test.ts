import { execFile } from 'node:child_process';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { createDatabase, scratchDirectory, testEnvironment } from '../support/databases.ts';
import { createShow } from '../support/fixtures.ts';
import { findPostgres } from '../support/programs.ts';
import { confirmHold, holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { ADD_ROXY, commandsWith, processesWith } from './support.ts';

const AWKWARD_TEXT = `O'Neil "\\N" (é), 🎬\n\\q :name $$`;
const BY_LINK = `query ($token: String!) {
  bookingByLink(token: $token) {
    number createdAt contact { name } total { amount } show { startsAt } seats { label code }
  }
}`;
const FEED = `query ($after: String) {
  showChanges(after: $after) { nodes { showId } pageInfo { endCursor } }
}`;

test('bookings, tickets, links, cursors and waiting jobs survive the move to PostgreSQL', async () => {
  const env = await testEnvironment({ env: { DATABASE_URL: '' } });
  const embedded = await startTestUsher({ env });
  const { showId } = await createShow(embedded);
  const contact = { name: 'Ann', email: 'ann@example.com' };
  const hold = await holdSeats(embedded.operator, showId, ['A1', 'A2'], { contact });
  const { id } = await confirmHold(embedded.operator, hold.id, AWKWARD_TEXT);
  const { booking } = await embedded.operator.request(`{ booking(id: "${id}") { url } }`);
  const link = { token: booking.url.split('/').at(-1) };
  const before = await embedded.anonymous.request(BY_LINK, link);
  const { showChanges: read } = await embedded.anonymous.request(FEED);
  const unread = await createShow(embedded);
  await embedded.services.db.$executeRaw`
    INSERT INTO pgboss.job (name, data, start_after)
    SELECT min(name), '{"waits": true}', now() + interval '1 day' FROM pgboss.queue`;
  await embedded.stop();

  // As a server that was killed leaves it. The command must open the engine for itself.
  await writeFile(join(env.USHER_DATA_DIR, 'address'), embedded.url);
  const path = join(await scratchDirectory(), 'usher.sql');
  expect(await commandsWith(env)('backup', path)).toMatchObject({ exitCode: 0, stderr: '' });
  const databaseUrl = await createDatabase({ migrated: false });
  const psql = join(findPostgres(), 'psql');
  await promisify(execFile)(psql, ['-X', '-v', 'ON_ERROR_STOP=1', '-f', path, databaseUrl]);

  const moved = await startTestUsher({ databaseUrl, clock: embedded.clock });
  onTestFinished(() => moved.stop());
  expect((await moved.services.db.booking.findFirst()).paymentReference).toBe(AWKWARD_TEXT);
  expect(await moved.anonymous.request(BY_LINK, link)).toEqual(before);
  expect(await takenSeats(moved.anonymous, showId)).toEqual({ A1: 'BOOKED', A2: 'BOOKED' });
  expect((await holdSeats(moved.operator, showId, ['A2'])).code).toBe('SEATS_UNAVAILABLE');
  const jobs = await moved.services.db
    .$queryRaw`SELECT state::text FROM pgboss.job WHERE data ? 'waits'`;
  expect(jobs).toEqual([{ state: 'created' }]);

  const added = await createShow(moved);
  const { showChanges } = await moved.anonymous.request(FEED, { after: read.pageInfo.endCursor });
  expect(showChanges.nodes).toEqual([{ showId: unread.showId }, { showId: added.showId }]);

  moved.clock.set(before.bookingByLink.show.startsAt);
  const { checkIn } = await moved.operator.request(
    'mutation ($code: String!) { checkIn(input: { code: $code }) { ... on Ticket { label } } }',
    { code: before.bookingByLink.seats[0].code },
  );
  expect(checkIn).toEqual({ label: 'A1' });

  // On PostgreSQL a command needs no way to the server: it opens the database beside it.
  const beside = processesWith(await testEnvironment({ databaseUrl }));
  expect(await beside(ADD_ROXY.replace('Leeds', 'York'))).toMatchObject({
    exitCode: 0,
    stderr: '',
  });
  expect(await moved.services.db.cinema.count({ where: { city: 'York' } })).toBe(1);
});

test('a backup from the wrong directory is refused, and writes nothing', async () => {
  const directory = await scratchDirectory();
  const result = await commandsWith({ USHER_DATA_DIR: directory })(
    'backup',
    join(directory, 'a.sql'),
  );
  expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('no database in') });
  expect(await readdir(directory)).toEqual([]);
});
