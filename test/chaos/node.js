// A node whose clock can be set wrong: each line of input is its error, in milliseconds.
import { createInterface } from 'node:readline';

process.env.NODE_ENV = 'production';
const { readSettings } = await import('../../dist/server/settings.js');
const { startUsher } = await import('../../dist/server/usher.js');

let skewMs = 0;
createInterface(process.stdin)
  .on('line', (line) => (skewMs = Number(line)))
  .on('close', () => process.exit());

await startUsher(readSettings(process.env), {
  clock: { now: () => new Date(Date.now() + skewMs) },
});
