import pg from 'pg';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createShow, grid } from '../support/fixtures.ts';
import { startUsherProcess } from '../support/process.ts';
import { confirmHold, holdSeats, labelsOf, takenSeats } from '../support/sales.ts';
import { watch } from '../support/watcher.ts';

const FREE = [{ category: 'Standard', amount: 0 }];
let nodes, pool;

beforeAll(async () => {
  const first = await startUsherProcess();
  nodes = [first, await startUsherProcess({ databaseUrl: first.databaseUrl })];
  pool = new pg.Pool({ connectionString: first.databaseUrl });
});
afterAll(async () => {
  await pool.end();
  await Promise.all(nodes.map((node) => node.stop()));
});

/** One customer's requests, all at once and spread over both nodes. */
async function atOnce(
  count: number,
  send: (client, index: number) => Promise<unknown>,
  token?: string,
) {
  token ??= (await nodes[0].guest()).token;
  return Promise.all(Array.from({ length: count }, (_, i) => send(nodes[i % 2].client(token), i)));
}

it('sells a seat twice by reading and then writing, and never through two nodes', async () => {
  await pool.query('CREATE TABLE naive_sale (seat text, buyer int)');
  const isFree = async () =>
    (await pool.query("SELECT FROM naive_sale WHERE seat = 'A1'")).rowCount === 0;
  const sawFree = await Promise.all([isFree(), isFree()]);
  await Promise.all(
    sawFree.map(
      (free, buyer) => free && pool.query("INSERT INTO naive_sale VALUES ('A1', $1)", [buyer]),
    ),
  );
  expect((await pool.query('SELECT * FROM naive_sale')).rowCount).toBe(2);

  const { showId } = await createShow(nodes[0], {
    seats: grid(10, 10),
    rules: { allowSingleGaps: true, maxSeatsPerCustomer: 1000 },
  });
  const watchers = await Promise.all(nodes.map((node) => watch(node.url, showId)));
  const labels = grid(10, 10).map(({ row, number }) => row + number);

  const answers = await atOnce(196, (client, i) => {
    const seats = labels.slice(i >> 1, (i >> 1) + 3);
    return holdSeats(client, showId, i % 2 ? seats.toReversed() : seats);
  });

  const won = answers.flatMap((answer) =>
    answer.id ? labelsOf(answer.seats).map((label) => [label, answer.id]) : [],
  );
  const { rows } = await pool.query('SELECT label, "holdId" FROM "ShowSeat" WHERE "showId" = $1', [
    showId,
  ]);
  expect(new Set(answers.map((answer) => answer.code))).toEqual(
    new Set([undefined, 'SEATS_UNAVAILABLE']),
  );
  expect(rows.map(({ label, holdId }) => [label, holdId]).sort()).toEqual(won.sort());
  const stored = Object.fromEntries(
    labels.map((label) => [label, rows.some((row) => row.label === label) ? 'HELD' : 'AVAILABLE']),
  );
  for (const watcher of watchers) {
    await watcher.until(({ updates }) => updates.at(-1).availableSeatCount === 100 - rows.length);
    expect(watcher.statuses).toEqual(stored);
    await watcher.close();
  }
});

it('makes one booking of ten confirmations at once', async () => {
  const { showId } = await createShow(nodes[0], { prices: FREE });
  const ann = await nodes[0].guest();
  const { id } = await holdSeats(ann, showId, ['A1', 'A2']);

  const bookings = await atOnce(10, (client) => confirmHold(client, id), ann.token);

  const { rows } = await pool.query('SELECT id FROM "Booking" WHERE "showId" = $1', [showId]);
  expect(rows).toHaveLength(1);
  expect(bookings.map((booking) => booking.id)).toEqual(Array(10).fill(rows[0].id));
});

it('makes one hold of one key sent to two nodes at once', async () => {
  const { showId } = await createShow(nodes[0]);

  const holds = await atOnce(10, (client) =>
    holdSeats(client, showId, ['A1'], { idempotencyKey: 'once' }),
  );

  const { rows } = await pool.query('SELECT id FROM "Hold" WHERE "showId" = $1', [showId]);
  expect(rows).toHaveLength(1);
  expect(holds.map((hold) => hold.id)).toEqual(Array(10).fill(rows[0].id));
});

it('lets only one of two shows have a key that is sent for both at once', async () => {
  const shows = [await createShow(nodes[0]), await createShow(nodes[0])];

  const answers = await atOnce(2, (client, i) =>
    holdSeats(client, shows[i].showId, ['A1'], { idempotencyKey: 'once' }),
  );

  expect(answers.map((answer) => answer.code ?? answer.status).sort()).toEqual([
    'ACTIVE',
    'IDEMPOTENCY_KEY_REUSED',
  ]);
});

it('keeps the cap against parallel requests', async () => {
  const { showId } = await createShow(nodes[0], {
    seats: grid(20, 4),
    rules: { maxSeatsPerCustomer: 4 },
  });

  await atOnce(20, (client, i) =>
    holdSeats(
      client,
      showId,
      [1, 2].map((n) => String.fromCharCode(65 + i) + n),
    ),
  );

  expect(Object.keys(await takenSeats(nodes[1].anonymous, showId))).toHaveLength(4);
});

it('lets no two customers leave a gap that neither could leave alone', async () => {
  const { showId } = await createShow(nodes[0], { seats: grid(20, 10) });
  const [ann, bob] = [await nodes[0].guest(), await nodes[1].guest()];

  for (const row of 'ABCDE') {
    const answers = await Promise.all([
      holdSeats(ann, showId, [`${row}1`, `${row}2`]),
      holdSeats(bob, showId, [`${row}4`, `${row}5`]),
    ]);
    expect(answers.map((answer) => answer.code ?? answer.status).sort()).toEqual([
      'ACTIVE',
      'SINGLE_GAP',
    ]);
  }
});

it('shows an expiry on one node after the node that made the hold is killed', async () => {
  const doomed = await startUsherProcess({ databaseUrl: nodes[0].databaseUrl });
  const { showId } = await createShow(doomed, { rules: { holdSeconds: 1 } });
  const watcher = await watch(nodes[1].url, showId);
  await holdSeats(await doomed.guest(), showId, ['A1']);
  await doomed.stop('SIGKILL');

  await watcher.until(({ updates, statuses }) => updates.length > 1 && statuses.A1 === 'AVAILABLE');
  await watcher.close();
  const stored = async () =>
    (await pool.query('SELECT status FROM "Hold" WHERE "showId" = $1', [showId])).rows;
  await expect.poll(stored).toEqual([{ status: 'EXPIRED' }]);
});
