import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { commandsWith } from '../cli/support.ts';
import { testEnvironment } from '../support/databases.ts';
import { create, createShow } from '../support/fixtures.ts';
import { sell } from '../support/payments.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

/** More than the audit checks at once, with one on each day. */
const SHOWS = 102;
const DAY_MS = 24 * 60 * 60 * 1000;
const RUNNING = '{ runningAudits { showCount checkedShowCount } }';
let usher, env, run, shows;

beforeAll(async () => {
  env = await testEnvironment({});
  usher = await startTestUsher({ env });
  run = commandsWith(env);
  const { hallId, movieId } = await createShow(usher);
  const prices = [{ category: 'Standard', amount: 1000 }];
  for (let day = 2; day <= SHOWS; day++) {
    const startsAt = new Date(usher.clock.now().getTime() + day * DAY_MS);
    await create(usher, 'Show', { hallId, movieId, startsAt, prices });
  }
  shows = await usher.services.db.show.findMany({ orderBy: { startsAt: 'asc' } });
  for (const { id } of [shows[0], shows[1], shows.at(-1)]) {
    const hold = await holdSeats(usher.operator, id, ['A1', 'A2']);
    await sell(usher.operator, hold.id, [{ method: 'CASH' }]);
  }
  await usher.services.db.$executeRaw`
    DELETE FROM "ShowSeat" WHERE label = 'A2' AND "showId" <> ${shows[1].id}`;
});
afterAll(() => usher.stop());

/** Keeps an audit waiting at the gift cards, which it checks after the last show. */
async function lockGiftCards() {
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('BEGIN; LOCK TABLE "GiftCardEntry"');
  return () => client.query('ROLLBACK');
}

describe('an audit of many shows', () => {
  it('adds up the faults of the first and the last', async () => {
    const { exitCode, stdout } = await run('audit --json');

    const { showCount, bookingCount, checks } = JSON.parse(stdout);
    expect([exitCode, showCount, bookingCount]).toEqual([1, SHOWS, 3]);
    expect(checks.find(({ name }) => name === 'WHOLE_HOLDS')).toEqual({
      name: 'WHOLE_HOLDS',
      faultCount: 2,
      faults: [shows[0], shows.at(-1)].map(({ id }) => ({
        showId: id,
        description: expect.stringContaining('seat A2'),
      })),
    });
  });

  it('checks only the shows from one date to another, both included', async () => {
    const [second, lastButOne] = [shows[1].localDate, shows.at(-2).localDate];

    const between = await run(`audit --from ${second} --to ${lastButOne}`);
    const until = await run(`audit --to ${second}`);
    const since = await run(`audit --from ${lastButOne}`);

    expect(between).toMatchObject({ exitCode: 0, stderr: '' });
    expect(between.stdout).toContain('Checked 100 shows and 1 booking.');
    expect([until.exitCode, since.exitCode]).toEqual([1, 1]);
    expect(until.stdout).toContain('Checked 2 shows and 2 bookings.');
    expect(since.stdout).toContain('Checked 2 shows and 1 booking.');
  });

  it('refuses dates that are out of order, or are not dates', async () => {
    const backwards = await run('audit --from 2027-02-01 --to 2027-01-01');
    const unreadable = await run('audit --from yesterday');

    expect(backwards).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('is after') });
    expect(unreadable).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('a date like'),
    });
    await expect(
      usher.operator.request(
        '{ audit(fromDate: "2027-02-01", toDate: "2027-01-01") { showCount } }',
      ),
    ).rejects.toThrow('must not be before the first day');
  });

  it('is listed with its progress until it ends', async () => {
    const unlock = await lockGiftCards();
    const audited = usher.operator.request('{ audit { showCount } }');

    await expect
      .poll(() => usher.operator.request(RUNNING))
      .toEqual({ runningAudits: [{ showCount: SHOWS, checkedShowCount: SHOWS }] });
    await unlock();
    await audited;

    expect(await usher.operator.request(RUNNING)).toEqual({ runningAudits: [] });
  });

  it('shows its progress on a terminal', async () => {
    const { isTTY } = process.stderr;
    process.stderr.isTTY = true;
    onTestFinished(() => void Object.assign(process.stderr, { isTTY }));
    const unlock = await lockGiftCards();

    const audited = run('audit');
    const progress = expect.stringContaining(`Audited ${SHOWS} of ${SHOWS} shows…`);
    await vi.waitFor(() => expect(process.stderr.write).toHaveBeenCalledWith(progress), 20_000);
    await unlock();

    expect((await audited).stdout).toMatch(/^ok {6}ONE_OWNER\n/);
  });
});
