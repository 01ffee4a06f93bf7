import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, inject, test } from 'vitest';
import { RELEASES } from '../releases/releases.ts';
import { scratchDirectory } from '../support/databases.ts';
import { createShow } from '../support/fixtures.ts';
import { spawnUsher, startUsherProcess } from '../support/process.ts';
import { holdSeats, readHold, releaseHold } from '../support/sales.ts';

// Too long for a socket's path, and with a space in it.
const directory = join(await scratchDirectory(), 'my cinema '.repeat(12).trim());
const env = {
  USHER_DATA_DIR: directory,
  TMPDIR: inject('scratchDirectory'), // A killed engine leaves its socket there.
  DATABASE_URL: '',
  HOST: '',
  USHER_SECRET: '',
  USHER_OPERATOR_KEY: '',
};

// What a first start leaves when it is interrupted.
await mkdir(join(directory, 'database.new'), { recursive: true });
await writeFile(join(directory, 'database.new/PG_VERSION'), '');

let usher = await startUsherProcess({ env });
afterAll(() => usher.stop());

const operatorKey = (await readFile(join(directory, 'operator-key'), 'utf8')).trim();

test('it makes its secrets, keeps them from other users, and does not log them', async () => {
  for (const name of ['secret', 'operator-key']) {
    expect((await stat(join(directory, name))).mode & 0o777).toBe(0o600);
    expect(usher.output.stdout).not.toContain(
      (await readFile(join(directory, name), 'utf8')).trim(),
    );
  }
  expect(await usher.client(operatorKey).request('{ __typename }')).toEqual({
    __typename: 'Query',
  });
});

test('a second process on the directory is refused, and the first carries on', async () => {
  const second = await spawnUsher({ ...env, PORT: '0' });
  expect(await second.exited).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: `Another Usher is using ${directory}. Stop it, or set USHER_DATA_DIR to another directory.\n`,
  });
  expect((await fetch(`${usher.url}/readyz`)).status).toBe(200);
});

test.each(RELEASES)(
  'it is of the PostgreSQL major that opens the files of $version',
  async ({ read }) => {
    const major = Number(await readFile(join(directory, 'database/PG_VERSION'), 'utf8'));
    expect(major).toBe(JSON.parse(read('facts.json')).engineMajor);
  },
);

test('it listens on loopback alone', () => {
  expect(usher.output.stdout).toContain('"host":"127.0.0.1"');
});

test('holds, tokens and the operator key survive kill -9', async () => {
  const { showId } = await createShow({ operator: usher.client(operatorKey) });
  const guest = await usher.guest();
  const hold = await holdSeats(guest, showId, ['A1', 'A2']);

  await usher.stop('SIGKILL');
  usher = await startUsherProcess({ env });

  for (const token of [guest.token, operatorKey]) {
    expect(await readHold(usher.client(token), hold.id)).toMatchObject({
      id: hold.id,
      status: 'ACTIVE',
    });
  }
});

test('it sells again after a pause that would end an idle transaction', async () => {
  const { showId } = await createShow({ operator: usher.client(operatorKey) });
  const guest = await usher.guest();
  let isBusy = true;
  const customers = ['A1', 'B1', 'C1'].map(async (seat) => {
    while (isBusy) {
      const hold = await holdSeats(guest, showId, [seat]).catch(() => undefined);
      if (hold?.id) await releaseHold(guest, hold.id).catch(() => undefined);
    }
  });

  await sleep(500);
  usher.child.kill('SIGSTOP');
  await sleep(5500);
  usher.child.kill('SIGCONT');
  isBusy = false;
  await Promise.all(customers);

  expect(await holdSeats(guest, showId, ['D1'])).toMatchObject({ status: 'ACTIVE' });
});

test('an engine that dies ends the process with one line', async () => {
  await usher.stop();
  const { exited } = await spawnUsher(env, [], 'test/server/end-engine.js');

  expect(await exited).toMatchObject({
    exitCode: 1,
    stdout: 'Usher sets its idle limit to 0\n',
    stderr: expect.stringMatching(/^The database in .* has stopped .* Start Usher again\.\n$/),
  });
  usher = await startUsherProcess({ env });
});

test('damaged data is reported in one line', async () => {
  expect(await usher.stop()).toMatchObject({ exitCode: 0, stderr: '' });
  await writeFile(join(directory, 'database/global/pg_control'), 'scribble');

  const { exitCode, stderr } = await (await spawnUsher({ ...env, PORT: '0' })).exited;

  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/^The database in .* cannot be opened\. .*\n$/);
});
