import type { Command } from 'commander';
import { listCinemas } from '../choose-cinema.ts';
import { withApi } from '../connect.ts';
import { count, example, say, withProgress } from '../output.ts';

export function addDemo(demo: Command): void {
  demo
    .command('remove')
    .description("delete the demo's cinemas and films, with their shows and bookings")
    .addHelpText('after', example('usher demo remove'))
    .action(remove);
}

function remove(): Promise<void> {
  return withApi(async (api) => {
    const removal = api.query<{ removeDemo: { cinemaCount: number } }>(
      'mutation { removeDemo { cinemaCount } }',
    );
    const cinemas = (await withProgress(() => 'Removing the demo', removal)).removeDemo.cinemaCount;
    say(cinemas > 0 ? `Removed the demo's ${count(cinemas, 'cinema')}.` : 'There is no demo here.');
    if (cinemas > 0 && (await listCinemas(api)).length === 0) {
      say('It comes back at the next start, unless you add a cinema or set USHER_DEMO=off.');
    }
  });
}
