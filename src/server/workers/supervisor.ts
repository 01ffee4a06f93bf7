import cluster, { type Worker } from 'node:cluster';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import { SetupError } from '../../domain/setup-error.ts';
import { type HintChannel, type OpenChannel, relayHints } from '../../features/live/hints.ts';
import { hintChannel } from '../hint-channel.ts';
import { type NodeLimits, openNodeLimits } from '../limits/node-limits.ts';
import { createLog } from '../log.ts';
import type { Settings } from '../settings.ts';
import { Shutdown, toldToStop } from '../shutdown.ts';
import { Link } from './link.ts';
import { NodeMetrics } from './node-metrics.ts';
import type { Addresses, SupervisorCalls, WorkerCalls } from './protocol.ts';

const PROGRAM = fileURLToPath(new URL(`worker${extname(import.meta.url)}`, import.meta.url));
/** The pause before a worker is replaced. It doubles for each in a row that had a short life. */
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
const SHORT_LIFE_MS = 60_000;
/** Longer than a worker may take to finish its work, so only one that is stuck is killed. */
const STOP_TIMEOUT_MS = 25_000;

interface Life {
  /** Rejects if the worker ends before it serves. */
  readonly started: Promise<Addresses>;
  /** Resolves with why the worker ended. */
  readonly ended: Promise<string>;
}

/** Starts a node of several workers. If one cannot start, the others are stopped again. */
export async function startSupervisor(
  settings: Settings,
): Promise<Addresses & { stop: () => Promise<void> }> {
  const log = createLog(settings);
  const openChannel = hintChannel(settings, log);
  if (!openChannel) {
    throw new SetupError(
      'USHER_WORKERS needs PostgreSQL, since the embedded engine runs in one process. ' +
        'Set DATABASE_URL, or leave USHER_WORKERS out.',
    );
  }
  const count = settings.USHER_WORKERS === 'auto' ? availableParallelism() : settings.USHER_WORKERS;
  const shutdown = new Shutdown(log);
  const workers = new Workers(await openNodeLimits(settings, log, shutdown), openChannel, log);
  shutdown.add(() => workers.stop());
  try {
    // The first starts alone, so that one worker migrates, and a wrong setting is reported once.
    const { publicUrl, url } = await workers.add();
    const ready = Promise.all(Array.from({ length: count - 1 }, () => workers.add())).then(() =>
      log.info({ workers: count, publicUrl, url }, 'Usher is ready'),
    );
    // The first already serves, so a signal must let it finish its work.
    await Promise.race([ready, toldToStop()]);
    return { publicUrl, url, stop: () => shutdown.run() };
  } catch (error) {
    await shutdown.run();
    throw error;
  }
}

/** Keeps workers running, and holds what they share. */
class Workers {
  private readonly running = new Map<Worker, Life>();
  private readonly listeners = new Set<Link<WorkerCalls>>();
  private readonly metrics = new NodeMetrics();
  private readonly stopping = new AbortController();
  private hints: Promise<HintChannel> | undefined;
  private url: string | undefined;

  constructor(
    private readonly limits: NodeLimits,
    private readonly openChannel: OpenChannel,
    private readonly log: Logger,
  ) {
    cluster.setupPrimary({ exec: PROGRAM, args: [], serialization: 'advanced' });
  }

  /** Resolves when the new worker serves. From then on, it is replaced whenever it ends. */
  async add(): Promise<Addresses> {
    const life = this.fork();
    const addresses = await life.started;
    void this.keepReplacing(life);
    return addresses;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    const signalAll = (signal: NodeJS.Signals): void =>
      this.running.forEach((_, worker) => worker.process.kill(signal));
    signalAll('SIGTERM');
    const timer = setTimeout(signalAll, STOP_TIMEOUT_MS, 'SIGKILL');
    await Promise.all([...this.running.values()].map(({ ended }) => ended));
    clearTimeout(timer);
    (await this.hints)?.close();
  }

  private async keepReplacing(first: Life): Promise<void> {
    const { signal } = this.stopping;
    let pauseMs = 0;
    for (let life = first; ; life = this.fork()) {
      const since = performance.now();
      const reason = await life.ended;
      if (signal.aborted) return;
      if (performance.now() - since > SHORT_LIFE_MS) pauseMs = 0;
      pauseMs = Math.min(2 * pauseMs || FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
      this.log.error({ reason, pauseMs }, 'A worker ended, and will be replaced');
      if (!(await sleep(pauseMs, true, { signal }).catch(() => false))) return;
    }
  }

  private fork(): Life {
    const worker = cluster.fork();
    let reason: string | undefined;
    let dropMetrics: (() => void) | undefined;
    let onStarted: (addresses: Addresses) => void;

    const link: Link<WorkerCalls> = new Link(worker, {
      ...this.limits,
      url: () => this.url,
      started: (addresses) => {
        this.url = addresses.url;
        dropMetrics = this.metrics.add(link.remote.reportMetrics);
        this.log.info({ workerPid: worker.process.pid }, 'A worker is ready');
        onStarted(addresses);
      },
      cannotStart: (why) => void (reason = why),
      openHints: async () => {
        this.listeners.add(link);
        await this.openHints();
      },
      publishHint: async (message) => {
        await (await this.openHints()).publish(message);
      },
      readMetrics: () => this.metrics.read(),
    } satisfies SupervisorCalls);

    const ended = new Promise<string>((resolve) => {
      worker.on('exit', (code, signal: string | null) => {
        resolve(reason ?? `Worker ${worker.process.pid} ended with ${signal ?? `code ${code}`}.`);
      });
      // A process that could not be made has no exit. Any other error is followed by one.
      worker.on('error', ({ message }) => worker.process.pid ?? resolve(message));
    }).finally(() => {
      this.running.delete(worker);
      this.listeners.delete(link);
      link.close();
      dropMetrics?.();
    });
    const started = new Promise<Addresses>((resolve, reject) => {
      onStarted = resolve;
      void ended.then((why) => reject(new SetupError(why)));
    });
    started.catch(() => undefined); // Nobody waits for a replacement to start.
    this.running.set(worker, { started, ended });
    return { started, ended };
  }

  /** Opened when a worker first asks, by when the database is known to be there. */
  private openHints(): Promise<HintChannel> {
    return (this.hints ??= relayHints(this.openChannel, (message) => {
      for (const { remote } of this.listeners) remote.hearHint(message).catch(() => undefined);
    }));
  }
}
