import { hasCode } from './usher-error.ts';

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 5000;
/** Retries stop after this long: somebody is waiting, and must not find it done after they left. */
const PATIENCE_MS = 30_000;

export function isTransient(error: unknown): boolean {
  return hasCode(error, 'UNAVAILABLE', 'RATE_LIMITED');
}

/** Calls back when the network returns or the page is looked at again. */
export function onWake(listener: () => void, signal: AbortSignal): void {
  addEventListener('online', listener, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || listener(), { signal });
}

/** Waits for a random, growing time, so that a restarted server's clients do not return at once. */
export function backOff(failures: number): Promise<void> {
  const ms = Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
  const waiting = new AbortController();
  return new Promise<void>((resolve) => {
    setTimeout(resolve, ms);
    onWake(resolve, waiting.signal);
  }).finally(() => waiting.abort());
}

/** Tries until there is an answer or `signal` ends. `attempt` must be safe to repeat. */
export async function persist<T>(
  attempt: () => Promise<T>,
  signal: AbortSignal,
  onFailure?: () => void,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTransient(error) || signal.aborted) throw error;
      onFailure?.();
      await backOff(failures);
    }
  }
}

/**
 * Finds out what became of a request whose answer was lost, by repeating it for half a minute. It
 * must be safe to repeat. If this still rejects with UNAVAILABLE, the outcome is unknown.
 */
export function untilAnswered<T>(request: () => Promise<T>): Promise<T> {
  return persist(request, AbortSignal.timeout(PATIENCE_MS));
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP, such as a till on a LAN. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
