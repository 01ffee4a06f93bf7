import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './ports.ts';
import { findPostgres, UNPRIVILEGED } from './programs.ts';

/**
 * Starts a throwaway PostgreSQL from the machine's own programs. `files` go into its data directory.
 */
export async function startPostgres(files: Record<string, string> = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('Install PostgreSQL 15 or later.');
  const home = await mkdtemp(join(tmpdir(), 'usher-postgres-'));
  if (UNPRIVILEGED) await chown(home, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  const options = { cwd: home, ...UNPRIVILEGED };

  const password = randomUUID();
  await writeFile(join(home, 'password'), password, { mode: 0o644 });
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  const initdb = `-D data -U usher --pwfile=password --auth=md5 --locale=${locale} --no-sync`;
  await promisify(execFile)(join(programs, 'initdb'), initdb.split(' '), options);

  async function addFiles(added: Record<string, string>) {
    for (const [name, text] of Object.entries(added)) {
      const path = join(home, 'data', name);
      await writeFile(path, text, { mode: 0o600 });
      if (UNPRIVILEGED) await chown(path, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
    }
  }
  await addFiles(files);

  const port = await freePort();
  const settings = [
    `--port=${port}`,
    '--listen_addresses=127.0.0.1',
    '--unix_socket_directories=',
    '--max_connections=300',
    '--lc_messages=C',
    // Far from UTC, so that a time which is stored shifted shows.
    '--timezone=Asia/Kathmandu',
  ];
  const start = () => launch(join(programs, 'postgres'), ['-D', 'data', ...settings], options);
  let server = await start();

  return {
    url: `postgresql://usher:${password}@127.0.0.1:${port}/postgres`,
    /** Ends the server with no checkpoint, and starts it again. Gives what it logged meanwhile. */
    async crash() {
      await server.quit();
      server = await start();
      return server.output;
    },
    /** Starts it again as a hot standby, which `SELECT pg_promote()` ends. */
    async becomeStandby() {
      await server.quit();
      await addFiles({ 'standby.signal': '' });
      server = await start();
    },
    async stop() {
      await server.quit();
      await rm(home, { recursive: true, force: true });
    },
  };
}

async function launch(program: string, args: string[], options: object) {
  const server = spawn(program, args, {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(server, 'exit');
  const quit = () => server.kill('SIGQUIT');
  process.once('exit', quit);
  let output = '';
  await new Promise<void>((resolve, reject) => {
    server.stderr.on('data', function read(chunk) {
      output += chunk;
      if (!/ready to accept (read-only )?connections/.test(output)) return;
      server.stderr.off('data', read).resume();
      resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL did not start:\n${output}`)), reject);
  });

  return {
    output,
    async quit() {
      process.off('exit', quit);
      quit();
      await exited;
    },
  };
}

/** Runs one statement on a connection of its own, and returns the rows. */
export async function sql(url: string, statement: string, values?: unknown[]) {
  // A lost connection fails the query too, and an error event with no listener ends the process.
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  try {
    return (await client.query(statement, values)).rows;
  } finally {
    await client.end();
  }
}

export async function createDatabaseOn(serverUrl: string, name: string, template = 'template0') {
  await sql(serverUrl, `CREATE DATABASE "${name}" TEMPLATE "${template}"`);
  return Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
}
