import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { freePort } from './ports.ts';
import { sql } from './postgres.ts';
import { findProgram, UNPRIVILEGED } from './programs.ts';

/** Puts PgBouncer, in transaction mode, before a test's database. */
export async function startPgBouncer(databaseUrl: string, { wipesSessions = true } = {}) {
  const { hostname, port, username, password } = new URL(databaseUrl);
  const listenPort = await freePort();
  const home = await mkdtemp(join(tmpdir(), 'usher-pgbouncer-'));
  if (UNPRIVILEGED) await chown(home, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  await writeFile(join(home, 'users'), decodeURIComponent(`"${username}" "${password}"\n`));
  await writeFile(
    join(home, 'pgbouncer.ini'),
    [
      '[databases]',
      `* = host=${hostname} port=${port || 5432}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${listenPort}`,
      'unix_socket_dir =',
      'auth_file = users',
      'pool_mode = transaction',
      // Wipes each server connection after use, so that relying on a session fails every time.
      `server_reset_query_always = ${Number(wipesSessions)}`,
    ].join('\n'),
  );
  const options = { cwd: home, stdio: 'ignore', ...UNPRIVILEGED } as const;
  const child = spawn(findProgram('pgbouncer') ?? 'pgbouncer', ['pgbouncer.ini'], options);
  const exited = once(child, 'exit');
  async function stop() {
    child.kill('SIGKILL');
    await exited;
    await rm(home, { recursive: true, force: true });
  }

  const url = Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${listenPort}` }).href;
  await vi
    .waitFor(() => sql(url, 'SELECT 1'), 10_000)
    .catch(async (error) => {
      await stop();
      throw error;
    });
  return { url, stop };
}
