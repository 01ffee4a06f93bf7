import type { ExecutionResult, GraphQLError } from 'graphql';
import type { SeatMapUpdate } from '../../features/live/seat-map.ts';
import type { Watch } from '../../features/live/watch.ts';
import type { Services } from '../../features/services.ts';
import { noSuchShow } from './seat-map.ts';
import type { ResultOf, SharedResult } from './shared-results.ts';

/** Writes a result's JSON to the client, and calls back once it has left or never will. */
export type Deliver = (json: string, onSent: (error?: Error | null) => void) => void;

/** Yoga asks a result's `stringify` for its JSON. */
type Result = ExecutionResult & { stringify: () => string };
type Step = IteratorResult<Result, undefined>;

const DONE: Step = { done: true, value: undefined };

/**
 * One watcher's results. With `deliver` they go straight to the client, and the iterator only
 * signals the end. It uses callbacks, because a promise for each of a crowd would burden the
 * garbage collector.
 */
export class SeatMapStream implements AsyncIterableIterator<Result, undefined> {
  private asker?: { resolve: (step: Step) => void; reject: (error: GraphQLError) => void };
  private lastVersion = Infinity;

  constructor(
    private readonly services: Pick<Services, 'clock' | 'metrics'>,
    private readonly watch: Watch,
    private readonly resultOf: ResultOf,
    private readonly deliver?: Deliver,
  ) {}

  next(): Promise<Step> {
    // Yoga sends a thrown error as a result, and then asks again.
    if (this.watch.hasLeft) return Promise.resolve(DONE);
    return new Promise((resolve, reject) => {
      this.asker = { resolve, reject };
      this.watch.read(this.onUpdate);
    });
  }

  return(): Promise<Step> {
    this.end();
    return Promise.resolve(DONE);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private readonly onUpdate = (update: SeatMapUpdate | null): void => {
    if (!update) {
      this.end(this.watch.isHidden ? noSuchShow() : undefined);
      return;
    }
    const result = this.resultOf(update);
    if (result instanceof Promise) void result.then((settled) => this.pass(update, settled));
    else this.pass(update, result);
  };

  private readonly onSent = (error?: Error | null): void => {
    if (error) this.end();
    else this.watch.read(this.onUpdate);
  };

  private pass(update: SeatMapUpdate, result: SharedResult): void {
    if (this.watch.hasLeft) return;
    if (typeof result === 'string') {
      this.noteLag(update);
      if (this.deliver) this.deliver(result, this.onSent);
      else this.asker?.resolve({ value: { stringify: () => result } });
    } else if (result.extensions.code === 'UNAVAILABLE') {
      this.watch.startOver();
      this.watch.read(this.onUpdate);
    } else {
      // Carrying on without this update would leave the client's map wrong for good.
      this.end(result);
    }
  }

  /** Records delivery lag, except for the first snapshot and expiries, which follow no commit. */
  private noteLag({ map: { version, state } }: SeatMapUpdate): void {
    if (version > this.lastVersion) {
      const lagMs = this.services.clock.now().getTime() - state.decidedAt.getTime();
      this.services.metrics.deliveryLag.observe(Math.max(lagMs, 0) / 1000);
    }
    this.lastVersion = version;
  }

  private end(error?: GraphQLError): void {
    if (error) this.asker?.reject(error);
    else this.asker?.resolve(DONE);
    this.watch.leave();
  }
}
