import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratchDirectory } from '../support/databases.ts';
import { confirmHold, holdBestSeats, holdSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { ADD_ROXY, commandsWith, fileWith, NEXT_YEAR } from './support.ts';

// One cinema's first day, in order, beside a server that owns the embedded engine and has the demo.

let server: TestUsher;
let usher: ReturnType<typeof commandsWith>;
let showId: string;

beforeAll(async () => {
  const env = { USHER_DATA_DIR: await scratchDirectory() };
  server = await startTestUsher({
    env: { ...env, DATABASE_URL: '', USHER_DEMO: 'on', USHER_OPERATOR_KEY: undefined },
  });
  const key = await readFile(join(env.USHER_DATA_DIR, 'operator-key'), 'utf8');
  server.operator = server.client(key.trim());
  usher = commandsWith(env);
});
afterAll(() => server.stop());

test('help has an example, and a mistyped command exits with 2', async () => {
  const [help, typo] = await Promise.all([usher('import schedule --help'), usher('improt')]);
  expect(help).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Example:\n  usher') });
  expect(typo).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('mean import?') });
});

test('a cinema is added through the running server, and only once', async () => {
  expect(await usher(ADD_ROXY)).toMatchObject({ exitCode: 0, stderr: '' });
  const [again, list] = await Promise.all([usher(ADD_ROXY), usher('cinemas list --json')]);
  expect(again).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('already there') });
  expect(JSON.parse(list.stdout).filter((it) => !it.isDemo)).toMatchObject([{ name: 'Roxy' }]);
});

test('an imported hall is drawn', async () => {
  const rows = await fileWith('A: 1w 2c _ 3-6\n---\nB: (Sofa) 4+3 _ 2+1');
  const { stdout } = await usher('import hall --name One', rows);
  expect(stdout.split('\n')).toEqual([
    '   ── screen ───',
    '',
    'A  W C   o o o o  1-2 3-6',
    '',
    'B  x=x   x=x      4-3 2-1',
    '',
    'o Standard (6)   x Sofa (4)   W wheelchair space (1)   C companion seat (1)   = sold together (4)',
    '',
    'Added One, with 10 seats.',
    '',
  ]);
});

test('a file with problems fails, and each is named by line and column', async () => {
  const path = await fileWith(`title,runtime,date,time\nTide,90,01/02/${NEXT_YEAR},25:00\n`);
  const { exitCode, stderr } = await usher('import schedule --price 5', path);
  expect(exitCode).toBe(1);
  expect(stderr).toContain(`${path}:2:3: The file does not show whether`);
  expect(stderr).toContain(`${path}:2:4: The time "25:00"`);
});

test('a schedule that is not UTF-8 is refused by name, and read once its encoding is given', async () => {
  const text = `title;runtime;date;time\nL\x92\xc9t\xe9;90;01/02/${NEXT_YEAR};7:30 PM\n`;
  const path = await fileWith(Buffer.from(text, 'latin1'));
  const [refused] = await Promise.all([
    usher('import schedule', path),
    usher('prices set Evening Standard=9,50 Standard/Child=6 Sofa=14'),
  ]);
  expect(refused).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(`${path} is not UTF-8`),
  });

  const options = '--encoding windows-1252 --date-order day-first --json';
  const { changes } = JSON.parse((await usher(`import schedule ${options}`, path)).stdout);
  expect(changes).toMatchObject([{ title: 'L’Été', date: `${NEXT_YEAR}-02-01`, time: '19:30' }]);
  showId = changes[0].showId;
});

test('a key sells until it is revoked, and is never shown again', async () => {
  const secret = (await usher('keys add Till --role box-office --cinema roxy')).stdout.trim();
  const till = server.client(secret);
  const hold = await holdSeats(till, showId, ['A3', 'A4'], { contact: { name: '=1+1' } });
  expect(await confirmHold(till, hold.id, 'cash')).toMatchObject({ status: 'CONFIRMED' });

  expect(await usher('keys revoke Till')).toMatchObject({ exitCode: 0 });
  server.clock.advance({ seconds: 10 });
  await expect
    .poll(async () => (await till.raw('{ bookings { nodes { id } } }')).errors?.[0].extensions.code)
    .toBe('UNAUTHENTICATED');
  const { stdout } = await usher('keys list');
  expect(stdout).toMatch(/Till +box-office +Roxy +[\d-]{10} +[\d-]{10}/);
  expect(stdout).not.toContain(secret);
});

test('bookings are exported as CSV in which a formula stays text', async () => {
  const [all, none] = await Promise.all([
    usher('export bookings'),
    usher('export bookings --to 2020-01-01'),
  ]);
  expect(parse(all.stdout, { columns: true })).toMatchObject([
    {
      film: 'L’Été',
      start: `${NEXT_YEAR}-02-01 19:30`,
      seats: 'A3, A4',
      total: '19.00',
      name: "'=1+1",
    },
  ]);
  expect(parse(none.stdout, { columns: true })).toEqual([]);
});

test('an export whose days are the wrong way round is refused, not empty', async () => {
  expect(await usher('export bookings --from 2027-02-01 --to 2027-01-01')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('is after --to'),
  });
});

test('removing the demo leaves the real cinema and nothing else', async () => {
  const { db } = server.services;
  const demo = await db.show.findFirstOrThrow({
    where: { cinema: { isDemo: true } },
    orderBy: { startsAt: 'desc' },
  });
  const hold = await holdBestSeats(server.operator, demo.id, 2);
  expect(await confirmHold(server.operator, hold.id, 'cash')).toMatchObject({
    status: 'CONFIRMED',
  });

  expect(await usher('demo remove')).toMatchObject({ exitCode: 0, stderr: '' });
  const tables = [db.cinema, db.hall, db.seatingPlan, db.movie, db.show, db.booking];
  expect(await Promise.all(tables.map((table) => table.count()))).toEqual([1, 1, 1, 1, 1, 1]);
  expect((await holdBestSeats(server.operator, demo.id, 2)).code).toBe('NOT_FOUND');
});

test('only the operator gets a backup', async () => {
  const headers = { authorization: `Bearer ${(await server.guest()).token}` };
  expect((await fetch(`${server.url}/backup`, { headers })).status).toBe(401);
  expect((await fetch(`${server.url}/backup`)).status).toBe(401);
});
