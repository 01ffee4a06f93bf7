import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, test } from 'vitest';
import { testEnvironment } from '../support/databases.ts';
import { freePort } from '../support/ports.ts';
import { spawnUsher } from '../support/process.ts';

async function lineFrom(env: Record<string, string>) {
  const { exited } = await spawnUsher(await testEnvironment({ env }));
  const { exitCode, stdout, stderr } = await exited;
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: '' });
  expect(stderr).toMatch(/^.+\n$/);
  return stderr;
}

test('a wrong setting ends the program with one line', async () => {
  expect(await lineFrom({ PORT: 'eighty' })).toContain('PORT must be a whole number');
});

test('a busy port ends it with one line', async () => {
  const squatter = createServer().listen(0, '127.0.0.1').unref();
  await once(squatter, 'listening');
  const { port } = squatter.address() as AddressInfo;
  expect(await lineFrom({ PORT: String(port) })).toContain(`Port ${port} is in use`);
  squatter.close();
});

test('an unreachable database ends it with one line, which keeps the password back', async () => {
  const address = `127.0.0.1:${await freePort()}/usher`;
  const line = await lineFrom({ DATABASE_URL: `postgresql://usher:hunter2@${address}` });
  expect(line).toContain(`Cannot connect to the database at ${address}`);
  expect(line).not.toContain('hunter2');
});

test('a database URL without the secrets ends it with one line that names both', async () => {
  const DATABASE_URL = `postgresql://127.0.0.1:${await freePort()}/usher`;
  const line = await lineFrom({ DATABASE_URL, USHER_SECRET: '', USHER_OPERATOR_KEY: '' });
  expect(line).toContain('also set USHER_SECRET and USHER_OPERATOR_KEY');
});

test('a data directory that is a file ends it with one line', async () => {
  const line = await lineFrom({ DATABASE_URL: '', USHER_DATA_DIR: 'package.json' });
  expect(line).toContain('Set USHER_DATA_DIR to a writable directory');
});
