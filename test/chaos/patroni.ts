import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { chown, copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { freePort } from '../support/ports.ts';
import { sql } from '../support/postgres.ts';
import { findPostgres, findProgram, UNPRIVILEGED } from '../support/programs.ts';

const PATIENCE = { timeout: 120_000, interval: 200 };
const loopback = async () => `127.0.0.1:${await freePort()}`;

/** etcd, two Patroni hosts and HAProxy, on the files in deploy/. All end with the test. */
export async function startPatroni() {
  const home = await mkdtemp(join(tmpdir(), 'usher-patroni-'));
  onTestFinished(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
  if (UNPRIVILEGED) await chown(home, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  for (const file of ['patroni.yml', 'haproxy-postgres.cfg']) {
    await copyFile(join('deploy', file), join(home, file));
  }

  let output = '';
  function run(program: string, args: string[], settings: object) {
    const env = { PATH: '/usr/bin:/bin', HOME: home, ...settings };
    const child = spawn(findProgram(program), args, { cwd: home, env, ...UNPRIVILEGED });
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    const exited = once(child, 'exit');
    onTestFinished(async () => {
      if (child.exitCode === null) signalFamily(child.pid, 'SIGKILL');
      await exited;
    });
    return child;
  }
  const waitFor = (what: string, isSo: () => Promise<unknown>) =>
    vi
      .waitUntil(() => isSo().catch(() => false), PATIENCE)
      .catch(() => Promise.reject(new Error(`Gave up on ${what}:\n${output.slice(-4000)}`)));

  const [etcd, peers, password] = [await loopback(), await loopback(), randomUUID()];
  run('etcd', [], {
    ETCD_LISTEN_CLIENT_URLS: `http://${etcd}`,
    ETCD_ADVERTISE_CLIENT_URLS: `http://${etcd}`,
    ETCD_LISTEN_PEER_URLS: `http://${peers}`,
    ETCD_INITIAL_ADVERTISE_PEER_URLS: `http://${peers}`,
    ETCD_INITIAL_CLUSTER: `default=http://${peers}`,
  });
  await waitFor('etcd', async () => (await fetch(`http://${etcd}/health`)).ok);

  async function startHost(name: string) {
    const [address, api] = [await loopback(), await loopback()];
    const { pid } = run('patroni', ['patroni.yml'], {
      PATRONI_NAME: name,
      PATRONI_ETCD3_HOSTS: etcd,
      PATRONI_RESTAPI_LISTEN: api,
      PATRONI_RESTAPI_CONNECT_ADDRESS: api,
      PATRONI_POSTGRESQL_LISTEN: address,
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: address,
      PATRONI_POSTGRESQL_DATA_DIR: join(home, name),
      PATRONI_POSTGRESQL_BIN_DIR: findPostgres(),
      PATRONI_POSTGRESQL_PGPASS: join(home, `${name}.pgpass`),
      PATRONI_SUPERUSER_USERNAME: 'usher',
      PATRONI_SUPERUSER_PASSWORD: password,
      PATRONI_REPLICATION_USERNAME: 'replicator',
      PATRONI_REPLICATION_PASSWORD: password,
    });
    // Patroni detaches PostgreSQL from itself, so that is found by its own file.
    function signalPostgres(signal: NodeJS.Signals) {
      const file = join(home, name, 'postmaster.pid');
      if (existsSync(file)) signalFamily(parseInt(readFileSync(file, 'utf8')), signal);
    }
    onTestFinished(() => {
      signalFamily(pid, 'SIGSTOP'); // Or it would start PostgreSQL again.
      signalPostgres('SIGKILL');
    });
    return {
      address,
      apiPort: api.split(':')[1],
      becomes: (role: string) =>
        waitFor(`${name} as ${role}`, async () => (await fetch(`http://${api}/${role}`)).ok),
      /** As a dead host does, it answers nothing and closes no connection. */
      freeze() {
        signalFamily(pid, 'SIGSTOP');
        signalPostgres('SIGSTOP');
      },
    };
  }
  const primary = await startHost('first');
  await primary.becomes('primary');
  const standby = await startHost('second');
  await standby.becomes('synchronous');

  const LISTEN = await loopback();
  run('haproxy', ['-db', '-f', 'haproxy-postgres.cfg'], {
    LISTEN,
    POSTGRES_1: primary.address,
    POSTGRES_2: standby.address,
    PATRONI_PORT_1: primary.apiPort,
    PATRONI_PORT_2: standby.apiPort,
  });
  const url = `postgresql://usher:${password}@${LISTEN}/postgres`;
  // HAProxy takes turns between both hosts until it has checked them.
  const isPrimary = async () => (await sql(url, 'SELECT WHERE NOT pg_is_in_recovery()')).length;
  await waitFor('HAProxy', async () => (await isPrimary()) && isPrimary());
  return { url, primary, standby };
}

/** Signals a process and all that descend from it. PostgreSQL's leave their parent's group. */
function signalFamily(pid: number, signal: NodeJS.Signals) {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' });
  const pairs = [...table.matchAll(/(\d+) +(\d+)/g)].map(([, id, parent]) => [+id, +parent]);
  const family = [pid];
  for (const member of family) {
    family.push(...pairs.filter(([, parent]) => parent === member).map(([id]) => id));
  }
  for (const member of family) {
    try {
      process.kill(member, signal);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
}
