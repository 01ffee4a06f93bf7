import type { Logger } from 'pino';
import type { Clock } from '../domain/clock.ts';

/** A machine whose own clock is further than this from the database's says so in the log. */
const FAR_OFF_MS = 2000;

/** The database's time, as read at some moment between two readings of `performance.now()`. */
export interface TimeReading {
  readonly time: Date;
  readonly askedAtMs: number;
  readonly answeredAtMs: number;
}

/**
 * The database's time, so that all nodes agree whatever their own clocks say. Between readings it
 * runs on the monotonic timer, so it costs no round trip and setting the machine's clock does not
 * move it.
 */
export class DatabaseClock implements Clock {
  private offsetMs = -Infinity;
  private isMachineFarOff = false;

  constructor(
    first: TimeReading,
    private readonly log: Logger,
  ) {
    this.correct(first);
  }

  now(): Date {
    return new Date(performance.now() + this.offsetMs);
  }

  /** Moves the clock only as far as the reading proves it wrong, so a slow answer does no harm. */
  correct({ time, askedAtMs, answeredAtMs }: TimeReading): void {
    const least = time.getTime() - answeredAtMs;
    const most = time.getTime() + 1 - askedAtMs; // A Date drops the microseconds.
    this.offsetMs = Math.min(Math.max(this.offsetMs, least), most);

    const machineOffsetMs = Date.now() - performance.now();
    const isFarOff = machineOffsetMs < least - FAR_OFF_MS || machineOffsetMs > most + FAR_OFF_MS;
    if (isFarOff && !this.isMachineFarOff) {
      this.log.warn(
        { aheadSeconds: Math.round((machineOffsetMs - this.offsetMs) / 1000) },
        "This machine's clock is far from the database's. Usher goes by the database's",
      );
    }
    this.isMachineFarOff = isFarOff;
  }
}
