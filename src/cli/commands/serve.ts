import type { Command } from 'commander';
import { readSettings, type Settings } from '../../server/settings.ts';
import { toldToStop } from '../../server/shutdown.ts';
import { tuneV8 } from '../../server/tune-v8.ts';
import type { Usher } from '../../server/usher.ts';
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
  const usher = await startNode(readSettings(process.env));
  if (process.stdout.isTTY) console.log(`\nOpen ${usher.publicUrl}/graphql\n`);

  await toldToStop();
  await usher.stop();
}

async function startNode(settings: Settings): Promise<Pick<Usher, 'publicUrl' | 'stop'>> {
  if (settings.DATABASE_URL) tuneV8();
  if (settings.USHER_WORKERS !== 1) {
    return (await import('../../server/workers/supervisor.ts')).startSupervisor(settings);
  }
  // A signal may end a start at once, but not a node that has begun to serve.
  const { startUsher } = await import('../../server/usher.ts');
  return startUsher(settings, { beforeServing: toldToStop });
}
