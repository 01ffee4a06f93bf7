import { type DestinationStream, type Logger, pino } from 'pino';
import { newId } from '../domain/ids.ts';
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

/** Every line of the result carries the id, and so does any error that is masked with it. */
export function requestLog(log: Logger, requestId: string = newId()): Logger {
  return log.child({ requestId });
}
