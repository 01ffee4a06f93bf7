import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { SetupError } from '../domain/setup-error.ts';
import { addAudit } from './commands/audit.ts';
import { addBackup } from './commands/backup.ts';
import { addCinemas } from './commands/cinemas.ts';
import { addDemo } from './commands/demo.ts';
import { addExportBookings } from './commands/export-bookings.ts';
import { addExportLedger } from './commands/export-ledger.ts';
import { addImportBookings } from './commands/import-bookings.ts';
import { addImportHall } from './commands/import-hall.ts';
import { addImportSchedule } from './commands/import-schedule.ts';
import { addKeys } from './commands/keys.ts';
import { addMigrate } from './commands/migrate.ts';
import { addPrices } from './commands/prices.ts';
import { addServe } from './commands/serve.ts';
import { Failure } from './failure.ts';
import { warn } from './output.ts';

const EXIT = { done: 0, failed: 1, misused: 2 };

/** Runs one command line, and gives its exit code. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return EXIT.done;
  } catch (error) {
    // Commander has already said what was wrong, or printed the help that was asked for.
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.misused;
    if (!(error instanceof Failure || error instanceof SetupError)) throw error;
    warn(error.message);
    return EXIT.failed;
  }
}

function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
  const program = new Command('usher')
    .description('Cinema seat booking. Settings, such as DATABASE_URL, come from the environment.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the options and an example.');

  addServe(program);
  addMigrate(program);
  addCinemas(program.command('cinemas').description('add and list cinemas'));
  addPrices(program.command('prices').description('set and list price lists'));
  const imports = program
    .command('import')
    .description('read a hall, a schedule or bookings from a file');
  addImportHall(imports);
  addImportSchedule(imports);
  addImportBookings(imports);
  addKeys(program.command('keys').description('add, list and revoke API keys'));
  const exports = program.command('export').description('write bookings or a ledger as CSV');
  addExportBookings(exports);
  addExportLedger(exports);
  addDemo(program.command('demo').description('remove the demo'));
  addBackup(program);
  addAudit(program);
  return program;
}
