import { writeFile } from 'node:fs/promises';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { workbook } from '../import/support.ts';
import { scratchDirectory, testEnvironment } from '../support/databases.ts';
import { confirmHold, holdBestSeats, holdSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { ADD_ROXY, commandsWith, fileWith, NEXT_YEAR, processesWith } from './support.ts';

const ROWS = 'A: 1w 2c _ 3-6\n---\nB: (Sofa) 4+3 _ 2+1';
const PRICES = 'prices set Evening Standard=9,50 Standard/Child=6 Sofa=14';
const DONE = { exitCode: 0, stderr: '' };

/** Gives a cinema a hall, prices and one show, and gives the show's id. */
async function scheduleShow(usher): Promise<string> {
  expect(await usher('import hall --name One', await fileWith(ROWS))).toMatchObject(DONE);
  expect(await usher(PRICES)).toMatchObject(DONE);
  const path = await fileWith(`title,runtime,date,time\nL’Été,90,${NEXT_YEAR}-02-01,19:30\n`);
  return JSON.parse((await usher('import schedule --json', path)).stdout).changes[0].showId;
}

async function sell(till, showId: string) {
  const hold = await holdSeats(till, showId, ['A3', 'A4'], { contact: { name: '=1+1' } });
  expect(await confirmHold(till, hold.id, 'cash')).toMatchObject({ status: 'CONFIRMED' });
}

test('help has an example, and a mistyped command exits with 2', async () => {
  const help = await commandsWith({})('import schedule --help');
  const typo = await processesWith({})('improt');
  expect(help).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Example:\n  usher') });
  expect(typo).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('mean import?') });
});

test('an export whose days are the wrong way round is refused, not empty', async () => {
  expect(await commandsWith({})('export bookings --from 2027-02-01 --to 2027-01-01')).toMatchObject(
    { exitCode: 1, stderr: expect.stringContaining('is after --to') },
  );
});

test("a real cinema takes the demo's place, through the server that owns the engine", async () => {
  const env = { USHER_DATA_DIR: await scratchDirectory() };
  const server = await startTestUsher({
    env: { ...env, DATABASE_URL: '', USHER_DEMO: 'on', USHER_OPERATOR_KEY: undefined },
  });
  onTestFinished(server.stop);
  const key = await readFile(join(env.USHER_DATA_DIR, 'operator-key'), 'utf8');
  const operator = server.client(key.trim());
  const usher = commandsWith(env);

  expect(await usher(ADD_ROXY, '--cancellation-cutoff-minutes', '1440')).toMatchObject(DONE);
  const again = await processesWith(env)(ADD_ROXY);
  expect(again).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('already there') });
  const cinemas = JSON.parse((await usher('cinemas list --json')).stdout);
  expect(cinemas.filter((it) => !it.isDemo)).toMatchObject([{ name: 'Roxy' }]);
  expect(await server.services.db.cinema.findFirst({ where: { isDemo: false } })).toMatchObject({
    cancellationCutoffMinutes: 1440,
  });
  await sell(operator, await scheduleShow(usher));

  const { db } = server.services;
  const demo = await db.show.findFirstOrThrow({
    where: { cinema: { isDemo: true } },
    orderBy: { startsAt: 'desc' },
  });
  const hold = await holdBestSeats(operator, demo.id, 2);
  expect(await confirmHold(operator, hold.id, 'cash')).toMatchObject({ status: 'CONFIRMED' });

  const stdout = `Removed the demo's ${cinemas.length - 1} cinemas.\n`;
  expect(await usher('demo remove')).toEqual({ ...DONE, stdout });
  const tables = [db.cinema, db.hall, db.seatingPlan, db.movie, db.show, db.booking];
  expect(await Promise.all(tables.map((table) => table.count()))).toEqual([1, 1, 1, 1, 1, 1]);
  expect((await holdBestSeats(operator, demo.id, 2)).code).toBe('NOT_FOUND');

  // Only the operator gets a backup.
  const headers = { authorization: `Bearer ${(await server.guest()).token}` };
  expect((await fetch(`${server.url}/backup`, { headers })).status).toBe(401);
  expect((await fetch(`${server.url}/backup`)).status).toBe(401);
});

describe('with a cinema for each test', () => {
  let server: TestUsher;
  let anywhere: ReturnType<typeof commandsWith>;

  beforeAll(async () => {
    const env = await testEnvironment({});
    server = await startTestUsher({ env });
    anywhere = commandsWith(env);
  });
  afterAll(() => server.stop());

  /** Adds a cinema, and gives commands that name it, in another case. */
  async function cinemaCalled(name: string) {
    expect(await anywhere(ADD_ROXY.replace('Roxy', name))).toMatchObject(DONE);
    return (words: string, ...args: string[]) =>
      anywhere(words, ...args, '--cinema', name.toLowerCase());
  }

  test('an imported hall is drawn', async () => {
    const usher = await cinemaCalled('Plaza');
    const { stdout } = await usher('import hall --name One', await fileWith(ROWS));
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

  test('old bookings are imported once, and stay out of the ledger', async () => {
    const usher = await cinemaCalled('Rialto');
    await sell(server.operator, await scheduleShow(usher));
    const path = await fileWith(
      `order,date,seat,type,price\n7,${NEXT_YEAR}-02-01 19:30,A6,Adult,8`,
    );
    expect((await usher('import bookings', path)).stdout).toBe(
      '1 booking added, 0 unchanged.\nNew: 1 ticket for 1 show, worth £8.00.\n',
    );
    expect((await usher('import bookings', path)).stdout).toContain(
      '0 bookings added, 1 unchanged',
    );
    const month = server.clock.now().toISOString().slice(0, 7);
    const rows = parse((await usher('export ledger', month)).stdout, { columns: true });
    expect(rows).toMatchObject([{ Film: 'L’Été', Amount: '19.00' }]);
  });

  test('a file with problems fails, and each is named by line and column', async () => {
    const usher = await cinemaCalled('Regal');
    await usher('import hall --name One', await fileWith(ROWS));
    const row = `Tide,90,01/02/${NEXT_YEAR},35:00\n`;
    const path = await fileWith(`title,runtime,date,time\n${row.repeat(8)}`);
    const { exitCode, stderr } = await usher('import schedule --price 5', path);
    expect(exitCode).toBe(1);
    expect(stderr).toContain(`${path}:2:3: The file does not show whether`);
    expect(stderr).toContain(`${path}:2:4: The time "35:00"`);
    expect(stderr).toContain('See --date-order.');
    expect(stderr).toContain('Also on lines 3, 4, 5, 6, 7 and 2 more.');
  });

  test('a schedule that is not UTF-8 is refused by name, and read once its encoding is given', async () => {
    const usher = await cinemaCalled('Ritz');
    await usher('import hall --name One', await fileWith(ROWS));
    await usher(PRICES);
    const text = `title;runtime;date;time\nL\x92\xc9t\xe9;90;01/02/${NEXT_YEAR};7:30 PM\n`;
    const path = await fileWith(Buffer.from(text, 'latin1'));
    expect(await usher('import schedule', path)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(`${path} is not UTF-8`),
    });

    const options = '--encoding windows-1252 --date-order day-first --price-list Evening';
    const rehearsal = await usher(`import schedule ${options} --dry-run --json`, path);
    expect(JSON.parse(rehearsal.stdout).changes).toMatchObject([
      { movieTitle: 'L’Été', date: `${NEXT_YEAR}-02-01`, time: '19:30' },
    ]);
    expect((await usher(`import schedule ${options}`, path)).stdout).toMatch(
      new RegExp(
        `^\\+  ${NEXT_YEAR}-02-01 19:30  One  L’Été\n.*1 show added, 0 changed, 0 dropped, 0 unchanged`,
        's',
      ),
    );
  });

  test('a workbook is imported as its dry run listed, and a wrong option is named by its flag', async () => {
    const usher = await cinemaCalled('Savoy');
    await usher('import hall --name One', await fileWith(ROWS));
    const path = `${await fileWith('')}.xlsx`;
    const rows = [
      ['title', 'runtime', 'date', 'time'],
      ['Tide', 90, `${NEXT_YEAR}-02-01`, '24:15'],
    ];
    await writeFile(path, await workbook({ Week: rows }));
    expect((await usher('import schedule --price-list Nope', path)).stderr).toContain(
      '--price-list: There is no price list',
    );
    const [expectation] = /--expect=\S+/.exec(
      (await usher('import schedule --price 5 --dry-run', path)).stdout,
    );
    expect((await usher(`import schedule --price 6 ${expectation}`, path)).exitCode).toBe(1);
    expect((await usher(`import schedule --price 5 ${expectation}`, path)).stdout).toContain(
      `${NEXT_YEAR}-02-02 00:15`,
    );
  });

  test('a key sells until it is revoked, and is never shown again', async () => {
    const usher = await cinemaCalled('Roxy');
    const secret = (await usher('keys add Till --role box-office')).stdout.trim();
    const till = server.client(secret);
    await sell(till, await scheduleShow(usher));

    expect(await anywhere('keys revoke Till')).toMatchObject(DONE);
    server.clock.advance({ seconds: 10 });
    await expect
      .poll(
        async () => (await till.raw('{ bookings { nodes { id } } }')).errors?.[0].extensions.code,
      )
      .toBe('UNAUTHENTICATED');
    const { stdout } = await anywhere('keys list');
    expect(stdout).toMatch(/Till +box-office +Roxy +[\d-]{10} +[\d-]{10}/);
    expect(stdout).not.toContain(secret);
  });

  test('bookings are exported as CSV in which a formula stays text', async () => {
    const usher = await cinemaCalled('Scala');
    await sell(server.operator, await scheduleShow(usher));
    const all = await usher('export bookings');
    const none = await usher('export bookings --to 2020-01-01');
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
});
