import type { OpenChannel } from '../../features/live/hints.ts';
import type { NodeLimits } from '../limits/node-limits.ts';
import type { Report } from './node-metrics.ts';

export interface Addresses {
  readonly url: string;
  readonly publicUrl: string;
}

/** What a worker may ask of its supervisor. */
export interface SupervisorCalls extends NodeLimits {
  /** The node's address. Undefined until the first worker has taken the port. */
  readonly url: () => string | undefined;
  readonly started: (addresses: Addresses) => void;
  readonly cannotStart: (reason: string) => void;
  readonly openHints: () => Promise<void>;
  readonly publishHint: (message: string) => Promise<void>;
  readonly readMetrics: () => Promise<string>;
}

/** What a supervisor may ask of a worker. */
export interface WorkerCalls {
  readonly hearHint: (message: string) => void;
  readonly reportMetrics: () => Promise<Report>;
}

/** The parts that a worker shares with the others, where a node of one process has its own. */
export interface Supervisor {
  readonly url: string | undefined;
  readonly limits: NodeLimits;
  readonly openHints: OpenChannel;
  readonly readMetrics: () => Promise<string>;
}
