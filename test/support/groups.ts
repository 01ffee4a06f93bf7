import { readdirSync } from 'node:fs';
import { findBrowser, findFirefox, findPostgres, findProgram } from './programs.ts';

export const hasPostgres =
  process.env.TEST_ENGINE !== 'embedded' &&
  Boolean(process.env.TEST_DATABASE_URL || findPostgres());

/** A test file joins a group by its name, as in races.postgres.test.ts. */
const GROUPS = [
  {
    name: 'postgres',
    canRun: hasPostgres,
    remedy: 'install PostgreSQL 15 or later, or set TEST_DATABASE_URL',
  },
  {
    name: 'chaos',
    canRun: hasPostgres && findPostgres(),
    remedy: 'install PostgreSQL 15 or later on this machine',
  },
  {
    name: 'patroni',
    canRun:
      hasPostgres &&
      findPostgres() &&
      ['patroni', 'etcd', 'haproxy'].every((name) => findProgram(name)),
    remedy: 'install PostgreSQL, patroni, etcd-server and haproxy',
  },
  {
    name: 'browser',
    canRun: findBrowser(),
    remedy: 'put chromium-headless-shell or chromium on the PATH',
  },
  {
    name: 'firefox',
    canRun: findFirefox(),
    remedy: 'put firefox-esr or firefox on the PATH',
  },
  {
    name: 'redis',
    canRun: hasPostgres && findProgram('redis-server'),
    remedy: 'install PostgreSQL and redis-server',
  },
  {
    name: 'pgbouncer',
    canRun: hasPostgres && findProgram('pgbouncer'),
    remedy: 'install PostgreSQL and pgbouncer',
  },
  {
    name: 'haproxy',
    canRun: hasPostgres && findProgram('redis-server') && findProgram('haproxy'),
    remedy: 'install PostgreSQL, redis-server and haproxy',
  },
];

/** The groups that this machine cannot run, each with its files and a line that says so. */
export function groupsLeftOut() {
  const allFiles = readdirSync(new URL('..', import.meta.url), { recursive: true }).map(String);
  return GROUPS.filter((group) => !group.canRun)
    .map(({ name, remedy }) => {
      const files = allFiles.filter((file) => file.includes(`.${name}.`) && /\.test\./.test(file));
      return {
        files: files.map((file) => `test/${file}`),
        notice: `Left out the ${name} tests (files: ${files.length}). To run them, ${remedy}.`,
      };
    })
    .filter((group) => group.files.length > 0);
}
