// A node whose machine's clock can be set wrong: each line of input is its error, in milliseconds.
import { createInterface } from 'node:readline';

process.env.NODE_ENV = 'production';
const { readSettings } = await import('../../dist/server/settings.js');
const { startUsher } = await import('../../dist/server/usher.js');

let skewMs = 0;
const trueNow = Date.now;
Date.now = () => trueNow() + skewMs;
globalThis.Date = new Proxy(Date, {
  construct: (type, args, target) =>
    Reflect.construct(type, args.length > 0 ? args : [Date.now()], target),
});
createInterface(process.stdin)
  .on('line', (line) => (skewMs = Number(line)))
  .on('close', () => process.exit());

await startUsher(readSettings(process.env));
