/** A kind of background work. Each has its own runner, so a slow one delays no other. */
export interface JobQueue<Data extends object> {
  /** Stored with every job, so it never changes. */
  readonly name: string;
  /** How many of its jobs a node runs at once. */
  readonly concurrency: number;
  readonly retryLimit: number;
  /**
   * The pause before the first retry. Each later one is about twice as long, up to 2^16 times this.
   */
  readonly retryDelaySeconds: number;
  /** A job that takes longer is taken to be stuck, and is run again once its lease runs out. */
  readonly timeLimitSeconds: number;
  /** Never set. It ties the queue to the type of its data, which must survive JSON. */
  readonly data?: Data;
}

export interface Job<Data extends object = object> {
  readonly queue: JobQueue<Data>;
  readonly data: Data;
  readonly delaySeconds?: number;
}

export interface Attempt {
  /** Counted from 1. */
  readonly number: number;
  readonly isLast: boolean;
}

/** Runs a job, and throws to have it retried. It may run twice, so it must be safe to repeat. */
export type JobHandler<Data extends object> = (data: Data, attempt: Attempt) => Promise<void>;

export function jobFor<Data extends object>(
  queue: JobQueue<Data>,
  data: NoInfer<Data>,
  delaySeconds?: number,
): Job<Data> {
  return { queue, data, delaySeconds };
}
