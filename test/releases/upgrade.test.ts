import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { holdIdOf, isId } from '../../src/domain/ids.ts';
import { moveShows } from '../moves/support.ts';
import { auditFaults } from '../support/audit.ts';
import { TestClock } from '../support/clock.ts';
import { createDatabase, scratchDirectory } from '../support/databases.ts';
import { create, grid } from '../support/fixtures.ts';
import { hasPostgres } from '../support/groups.ts';
import { sql } from '../support/postgres.ts';
import { startTestUsher } from '../support/usher.ts';
import { run } from '../tickets/support.ts';
import { RELEASES } from './releases.ts';

const [{ read }] = RELEASES.filter(({ version }) => version === '0.1.0');
const { now, env, story } = JSON.parse(read('facts.json'));

/** The kept data, with no jobs to send mail or webhooks, and with rows of kinds that it lacks. */
const STORED = `${read('backup.sql')}
  DELETE FROM pgboss.job;
  DELETE FROM "WebhookEndpoint";
  UPDATE "Hold" SET channel = 'PARTNER', "ownerId" = 'agency', "customerId" = 'agency:club:Zoë'
  WHERE id = '${story.liveId}';
  UPDATE "Hold" SET "contactName" = 'Siobhán O’Brien-Ørsted Шевченко', "contactPhone" = '+44 7700 900123'
  WHERE id = '${holdIdOf(story.reservationId)}';`;

/** Each loads the data as it was stored, and returns the settings that open it. */
const ENGINES = {
  async PostgreSQL() {
    const DATABASE_URL = await createDatabase({ migrated: false });
    await sql(DATABASE_URL, STORED);
    return { DATABASE_URL };
  },
  async embedded() {
    const USHER_DATA_DIR = await scratchDirectory();
    const extensions = { btree_gist, pg_trgm };
    const db = await PGlite.create(join(USHER_DATA_DIR, 'database'), { extensions });
    await db.exec(STORED);
    await db.close();
    return { DATABASE_URL: '', USHER_DATA_DIR };
  },
};

describe.each(hasPostgres ? Object.keys(ENGINES) : ['embedded'])('0.1.0 on %s', (engine) => {
  let usher;

  beforeAll(async () => {
    const storage = await ENGINES[engine]();
    usher = await startTestUsher({ clock: new TestClock(now), env: { ...env, ...storage } });
  });
  afterAll(() => usher.stop());

  test('every ticket gets an id of its own, which it keeps when it is used', async () => {
    const tickets = () =>
      usher.services.db.ticket.findMany({
        select: { id: true, bookingId: true, code: true },
        orderBy: { code: 'asc' },
      });
    const before = await tickets();
    expect(before.length).toBeGreaterThan(3);
    expect(new Set(before.map(({ id }) => id)).size).toBe(before.length);
    for (const { id, bookingId } of before) expect(isId(id) && id.startsWith(bookingId)).toBe(true);

    const scan = { code: story.unusedCode };
    expect(await run(usher.operator, 'checkIn', scan, '... on Ticket { label }')).toEqual({
      label: 'A2',
    });
    expect(await tickets()).toEqual(before);
  });

  test("a partner's customer keeps their reference, and nobody else gets one", async () => {
    const query = 'query ($id: ID!) { hold(id: $id) { customerReference } }';
    expect(await usher.operator.request(query, { id: story.liveId })).toEqual({
      hold: { customerReference: 'club:Zoë' },
    });
    const named = { customerReference: { not: null } };
    expect(await usher.services.db.hold.count({ where: named })).toBe(1);
  });

  test.each(['obrien, siobhan', 'ORSTED', 'шевченко', '07700 900123'])(
    'a search for %s finds a stored booking',
    async (search) => {
      const query = 'query ($filter: BookingFilter) { bookings(filter: $filter) { nodes { id } } }';
      expect(await usher.operator.request(query, { filter: { search } })).toEqual({
        bookings: { nodes: [{ id: story.reservationId }] },
      });
    },
  );

  test('a stored ticket scans after its show has moved, and shows its new seat', async () => {
    const { cinemaId, showId, unusedCode: code } = story;
    const seats = grid(6, 12).map((seat) => ({ ...seat, section: 'Stalls' }));
    const hallId = await create(usher, 'Hall', { cinemaId, name: 'Annexe', seats });
    const { reseated } = await moveShows(usher.operator, [{ showId, hallId }]);
    const { from, to } = reseated.find(({ from }) => from.includes('A2'));

    await run(usher.operator, 'undoCheckIn', { code }, '__typename');
    expect(await run(usher.operator, 'checkIn', { code }, '... on Ticket { label }')).toEqual({
      label: to[from.indexOf('A2')],
    });
    expect(to[0]).toMatch(/^Stalls/);
  });

  test('the audit finds nothing wrong', async () => {
    expect(await auditFaults(usher.operator)).toEqual([]);
  });
});
