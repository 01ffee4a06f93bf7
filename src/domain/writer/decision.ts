import type { WriterEvent } from './events.ts';

/** What a command decided: the caller's answer, and the events for the writer to store. */
export interface Decision<T> {
  readonly result: T;
  readonly events: readonly WriterEvent[];
}

export function unchanged<T>(result: T): Decision<T> {
  return { result, events: [] };
}
