import { migrate } from '../src/db/migrate.ts';
import { createDatabaseOn, sql } from '../test/support/postgres.ts';
import { settingsFor } from './support/cinema.ts';
import { rounded } from './support/figures.ts';
import { releaseScript } from './support/release.ts';
import { startServer } from './support/server-process.ts';
import { compareAudits } from './year/audits.ts';
import { compareStaffReads } from './year/reads.ts';
import { BOOKINGS_A_YEAR, seedSales, type Seeded } from './year/seed.ts';

/** Searches, reports and the audit after a year of sales, against a tenth of that and the release. */
export async function benchYear(newDatabase: () => Promise<string>): Promise<void> {
  const tenth = await seedAndUpgrade(await newDatabase(), BOOKINGS_A_YEAR / 10);
  const year = await seedAndUpgrade(await newDatabase(), BOOKINGS_A_YEAR);
  await compareStaffReads(tenth, year);
  await compareAudits(year);
}

/** Seeds the release's database and migrates a copy, so that both contenders have the same sales. */
async function seedAndUpgrade(released: string, bookings: number): Promise<Seeded> {
  const release = await startServer(releaseScript(), settingsFor(released));
  await seedSales(release.url, released, bookings);
  await release.stop();

  const name = new URL(released).pathname.slice(1);
  const upgraded = await createDatabaseOn(
    new URL('/postgres', released).href,
    `${name}_copy`,
    name,
  );
  const started = performance.now();
  await migrate(upgraded);
  const seconds = (performance.now() - started) / 1000;
  console.log(`\nMigrating ${rounded(bookings)} bookings took ${rounded(seconds)} s.`);
  await sql(upgraded, 'VACUUM ANALYZE');
  await sql(upgraded, 'CHECKPOINT');
  return { bookings, released, upgraded };
}
