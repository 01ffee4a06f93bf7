import type { Command } from 'commander';
import { readSettings } from '../../server/settings.ts';
import { withApi } from '../connect.ts';
import { example, say } from '../output.ts';

export function addMigrate(program: Command): void {
  program
    .command('migrate')
    .description('create the tables or bring them up to date, as a start also does')
    .addHelpText('after', example('DATABASE_URL=postgresql://usher@localhost/usher usher migrate'))
    .action(migrateDatabase);
}

async function migrateDatabase(): Promise<void> {
  const { DATABASE_URL, DATABASE_DIRECT_URL } = readSettings(process.env);
  if (DATABASE_URL) {
    const { migrate } = await import('../../db/migrate.ts');
    for (const name of await migrate(DATABASE_DIRECT_URL ?? DATABASE_URL)) say(`Applied ${name}.`);
  } else {
    // Whichever node opens the embedded engine migrates it.
    await withApi((api) => api.query('{ __typename }'));
  }
  say('The database is up to date.');
}
