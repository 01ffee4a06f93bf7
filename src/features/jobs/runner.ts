import { setTimeout as sleep } from 'node:timers/promises';
import type PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import { coalesce } from '../common/coalesce.ts';
import type { JobHandler, JobQueue } from './job.ts';

/** Polling finds retries, delayed jobs, and the jobs of a node that has gone. */
const POLL_MS = 1000;
/** A busy queue fetches no more often, so that its jobs run in groups that share their statements. */
const BUSY_FETCH_PAUSE_MS = 100;
const STOP_GRACE_MS = 5000;

/**
 * Keeps up to `concurrency` of a queue's jobs running. pg-boss's own worker settles a whole batch
 * together, so one slow or failing job would delay or repeat the others.
 */
export class Runner<Data extends object> {
  private readonly running = new Map<string, { done: Promise<void>; startedAtMs: number }>();
  private readonly poll = setInterval(() => this.wake(), POLL_MS);
  private readonly complete = coalesce((ids) => this.boss.complete(this.queue.name, ids));
  private fetching: Promise<void> | null = null;
  private pause: NodeJS.Timeout | null = null;
  private mayHaveMore = false;
  private isStopped = false;

  constructor(
    private readonly boss: PgBoss,
    private readonly queue: JobQueue<Data>,
    private readonly handle: JobHandler<Data>,
    private readonly log: Logger,
  ) {
    this.wake();
  }

  wake(): void {
    this.mayHaveMore = true;
    this.fill();
  }

  /** The jobs that are running, and within their time limit. */
  liveJobIds(): string[] {
    const oldestMs = performance.now() - this.queue.timeLimitSeconds * 1000;
    return [...this.running].filter(([, job]) => job.startedAtMs > oldestMs).map(([id]) => id);
  }

  /** Lets running jobs finish, and hands back any that take too long for another node to run. */
  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.poll);
    await this.fetching;
    const grace = sleep(STOP_GRACE_MS, undefined, { ref: false });
    await Promise.race([Promise.all([...this.running.values()].map(({ done }) => done)), grace]);
    if (this.running.size === 0) return;
    await this.boss.fail(this.queue.name, [...this.running.keys()]);
  }

  private fill(): void {
    const room = this.queue.concurrency - this.running.size;
    if (this.isStopped || this.fetching || !this.mayHaveMore || room === 0) return;
    if (this.pause && this.running.size > 0) return;
    this.mayHaveMore = false;
    this.fetching = this.boss
      .fetch<Data>(this.queue.name, { batchSize: room, includeMetadata: true })
      .then((jobs) => {
        for (const job of jobs) this.start(job);
        if (jobs.length > 0) this.startPause();
        if (jobs.length === room) this.mayHaveMore = true;
      })
      .catch((err: unknown) => {
        this.log.warn({ err, queue: this.queue.name }, 'Could not fetch jobs. The next poll will');
      })
      .finally(() => {
        this.fetching = null;
        this.fill();
      });
  }

  private startPause(): void {
    this.pause ??= setTimeout(() => {
      this.pause = null;
      this.fill();
    }, BUSY_FETCH_PAUSE_MS).unref();
  }

  private start(job: PgBoss.JobWithMetadata<Data>): void {
    const done = this.run(job)
      .catch((err: unknown) => {
        this.log.warn({ err, queue: job.name }, "Could not record a job's end. It will run again");
      })
      .finally(() => {
        this.running.delete(job.id);
        this.fill();
      });
    this.running.set(job.id, { done, startedAtMs: performance.now() });
  }

  private async run(job: PgBoss.JobWithMetadata<Data>): Promise<void> {
    const attempt = { number: job.retryCount + 1, isLast: job.retryCount >= job.retryLimit };
    try {
      await this.handle(job.data, attempt);
    } catch (error) {
      // Keep only the message, since a client's error may carry its request, with credentials.
      const reason = error instanceof Error ? error.message : String(error);
      const message = attempt.isLast ? 'A job failed for the last time' : 'A job failed';
      this.log.warn({ queue: job.name, attempt: attempt.number, reason }, message);
      await this.boss.fail(job.name, job.id, { reason });
      return;
    }
    await this.complete(job.id);
  }
}
