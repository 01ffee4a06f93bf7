import { readSettings } from '../server/settings.ts';
import { startUsher } from '../server/usher.ts';

/** Runs until told to stop, and then finishes the work in flight. */
export async function serve(): Promise<void> {
  const usher = await startUsher(readSettings(process.env));
  if (process.stdout.isTTY) console.log(`\nOpen ${usher.publicUrl}/graphql\n`);

  // The listeners stay: under npm, one Ctrl-C arrives twice.
  await new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop));
  await usher.stop();
}
