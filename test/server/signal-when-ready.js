// The usher command, which gets SIGTERM in the very moment that it logs that it is ready.
import { subscribe } from 'node:diagnostics_channel';

subscribe('tracing:pino_asJson:end', ({ result }) => {
  if (result.includes('Usher is ready')) process.kill(process.pid, 'SIGTERM');
});
await import('../../dist/cli/main.js');
