import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { sql } from '../../test/support/postgres.ts';
import { settingsFor } from '../support/cinema.ts';
import { printTable } from '../support/figures.ts';
import { releaseScript } from '../support/release.ts';
import type { Seeded } from './seed.ts';

/** Times `usher audit` once for each contender, from the command's start to its end. */
export async function compareAudits({ bookings, released, upgraded }: Seeded): Promise<void> {
  const [{ date, count }] = await sql(
    upgraded,
    `SELECT min("localDate") AS date, count(*)::int FROM "Booking" JOIN "Show" s ON s.id = "showId"
     WHERE "localDate" >= (current_date - 30)::text`,
  );
  const rows = [
    await timeAudit('Usher', bookings, upgraded, 'scripts/start.js'),
    await timeAudit('Usher, the last 30 days', count, upgraded, 'scripts/start.js', '--from', date),
    await timeAudit('The release', bookings, released, releaseScript()),
  ];
  printTable('usher audit', rows);
}

/** Fails unless the audit is clean, and has checked this many bookings. */
async function timeAudit(
  name: string,
  bookings: number,
  databaseUrl: string,
  script: string,
  ...options: string[]
) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...settingsFor(databaseUrl) };
  const started = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, [script, 'audit', ...options], {
    cwd: new URL('../..', import.meta.url),
    env,
  });
  const seconds = (performance.now() - started) / 1000;
  if (!stdout.includes(`and ${bookings.toLocaleString('en')} bookings.`)) throw new Error(stdout);
  return { Contender: name, Bookings: bookings, Seconds: seconds };
}
