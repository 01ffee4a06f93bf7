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
      // pg attaches its client, with the connection's settings, to a pool's errors.
      redact: { paths: ['err.client'], remove: true },
    },
    destination,
  );
}

/** A log whose every line has the request's id, as does any error that is masked with that log. */
export function requestLog(log: Logger, requestId: string = newId()): Logger {
  return log.child({ requestId });
}
