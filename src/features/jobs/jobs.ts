import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Database, Transaction } from '../../db/database.ts';
import { repeat, type Stop } from '../common/repeat.ts';
import type { Job, JobHandler, JobQueue } from './job.ts';
import { renewLeases } from './sql/renew-leases.ts';
import { Runner } from './runner.ts';

/** A job that no node has vouched for in this long was lost with its node or its connection. */
const LEASE_SECONDS = 15;
const RENEWAL_PAUSE_MS = 4000;
/** How often some node archives finished jobs. */
const MAINTENANCE_SECONDS = 15;
/** Longer than any queue's retries, since pg-boss drops a waiting job at this age. */
const RETENTION_DAYS = 90;

/** Background work, kept in the database by pg-boss. */
export class Jobs {
  private readonly boss: PgBoss;
  private readonly runners = new Map<string, Pick<Runner<object>, 'wake' | 'liveJobIds'>>();
  /** The queues that exist. A command-line node works on none, and leaves its jobs to the servers. */
  private readonly queueNames = new Set<string>();

  constructor(
    private readonly db: Database,
    pool: pg.Pool,
    private readonly log: Logger,
  ) {
    this.boss = new PgBoss({
      db: { executeSql: (sql, values) => pool.query(sql, values) },
      schedule: false,
      maintenanceIntervalSeconds: MAINTENANCE_SECONDS,
      retentionDays: RETENTION_DAYS,
    });
    this.boss.on('error', (err) => log.warn({ err }, 'Could not tidy the job queues'));
  }

  /** Makes pg-boss's tables if they are not there. */
  async start(): Promise<Stop> {
    await this.boss.start();
    for (const { name } of await this.boss.getQueues()) this.queueNames.add(name);
    const stopLeases = repeat('Renewing jobs', RENEWAL_PAUSE_MS, this.log, () => this.tendLeases());
    return async () => {
      await stopLeases();
      await this.boss.stop({ graceful: false });
    };
  }

  /** Vouches for the jobs that this node is running, and has those that nobody runs tried again. */
  async tendLeases(): Promise<void> {
    for (const [queue, runner] of this.runners) {
      const ids = runner.liveJobIds();
      if (ids.length > 0) await renewLeases(this.db, queue, ids);
    }
    await this.boss.expire();
  }

  /** Runs a queue's jobs on this node until stopped, and makes the queue if it is new. */
  async work<Data extends object>(queue: JobQueue<Data>, handle: JobHandler<Data>): Promise<Stop> {
    if (!(await this.boss.getQueue(queue.name))) await this.createQueue(queue.name);
    this.queueNames.add(queue.name);
    const runner = new Runner(this.boss, queue, handle, this.log);
    this.runners.set(queue.name, runner);
    return () => runner.stop();
  }

  /**
   * One statement, so the jobs exist if and only if `tx` commits. It reads nothing that a sale
   * writes, and so adds no serialization conflict. Call `wake` after the commit.
   */
  async enqueue(tx: Transaction, jobs: readonly Job[]): Promise<void> {
    if (jobs.length === 0) return;
    const stray = jobs.find(({ queue }) => !this.queueNames.has(queue.name));
    // pg-boss would drop the job without a word if its queue did not exist.
    if (stray) throw new Error(`Nothing works on the queue ${stray.queue.name}`);
    await this.boss.insert(jobs.map(rowOf), { db: within(tx) });
  }

  /** Starts committed jobs on this node now, instead of at the next poll. */
  wake(jobs: readonly Job[]): void {
    for (const { queue, delaySeconds } of jobs) {
      if (!delaySeconds) this.runners.get(queue.name)?.wake();
    }
  }

  /**
   * Takes a lock, since two nodes that create queues at once deadlock on pg-boss's foreign keys.
   */
  private createQueue(name: string): Promise<void> {
    return this.db.$transaction(
      async (tx) => {
        await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('usher.queues'))`;
        await new PgBoss({ db: within(tx) }).createQueue(name);
      },
      { timeout: 30_000 },
    );
  }
}

function rowOf({ queue, data, delaySeconds }: Job): PgBoss.JobInsert {
  return {
    name: queue.name,
    data,
    startAfter: `${delaySeconds ?? 0} seconds`,
    retryLimit: queue.retryLimit,
    retryDelay: queue.retryDelaySeconds,
    retryBackoff: true,
    expireInSeconds: LEASE_SECONDS,
  };
}

/**
 * Lets pg-boss run statements in `tx`. It returns no rows, so it suits only those that need none.
 */
function within(tx: Transaction): PgBoss.Db {
  return {
    async executeSql(sql, values: unknown[]) {
      await tx.$executeRawUnsafe(sql, ...values.map((value) => value ?? null));
      return { rows: [] };
    },
  };
}
