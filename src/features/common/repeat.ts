import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

export type Stop = () => Promise<void>;

export function allOf(stops: readonly Stop[]): Stop {
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}

/** Runs `task` now and after each pause, until stopped. A run of failures is logged once. */
export function repeat(
  name: string,
  pauseMs: number,
  log: Logger,
  task: () => Promise<void>,
): Stop {
  const stopping = new AbortController();
  async function loop(): Promise<void> {
    let isFailing = false;
    while (!stopping.signal.aborted) {
      try {
        await task();
        isFailing = false;
      } catch (err) {
        if (!isFailing) log.warn({ err }, `${name} failed, and will be tried again`);
        isFailing = true;
      }
      await sleep(pauseMs, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }
  const stopped = loop();
  return () => {
    stopping.abort();
    return stopped;
  };
}
