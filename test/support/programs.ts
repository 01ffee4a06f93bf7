import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** The path of the first of these programs that the machine has. */
export function findProgram(...names: string[]) {
  const directories = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => directories.map((path) => join(path, name))).find(existsSync);
}

/** The directory of PostgreSQL's server programs, which Debian keeps off the PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).map(Number) : [];
  const server = versions
    .filter((version) => version >= 15)
    .sort((a, b) => b - a)
    .map((version) => join(DEBIAN_POSTGRES, String(version), 'bin/postgres'))
    .find(existsSync);
  const found = server ?? findProgram('postgres');
  return found && dirname(found);
}

/** The headless shell first: the whole browser draws toolbars and an address bar for each visitor. */
export const findBrowser = () =>
  findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');

export const findFirefox = () => findProgram('firefox-esr', 'firefox');

/** Spawn options for a server that refuses to run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
