import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

/** JSON lines, on standard output unless a destination is given. */
export function createLog(settings: Settings, destination?: DestinationStream): Logger {
  return pino(
    {
      level: settings.USHER_LOG_LEVEL,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      // pg hangs its client, with the connection's settings, on the errors of a pool.
      redact: { paths: ['err.client'], remove: true },
    },
    destination,
  );
}
