import type { Command } from 'commander';
import { readSettings } from '../../server/settings.ts';
import { example } from '../output.ts';

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the API, the booking site and GraphiQL (the default)')
    .addHelpText('after', example('PORT=8080 usher serve'))
    .action(serve);
}

/** Runs until told to stop, and then finishes the work in flight. */
async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const { startUsher } = await import('../../server/usher.ts');
  const usher = await startUsher(settings);
  if (process.stdout.isTTY) console.log(`\nOpen ${usher.publicUrl}/graphql\n`);

  // The listeners are never removed, since under npm one Ctrl-C arrives twice.
  await new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop));
  await usher.stop();
}
