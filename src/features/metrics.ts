import { Counter, Histogram, Registry } from 'prom-client';
import { SetupTask } from '../db/generated/enums.ts';
import { en } from '../messages/en.ts';

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** Every code that an answer's error can have. */
const ERROR_CODES = [
  'BAD_REQUEST',
  'FORBIDDEN',
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'INTERNAL_SERVER_ERROR',
  'NOT_FOUND',
  'OPERATION_RESOLUTION_FAILURE',
  'OPERATION_TOO_COMPLEX',
  'OTHER',
  'RATE_LIMITED',
  'REQUEST_TOO_LARGE',
  'UNAUTHENTICATED',
  'UNAVAILABLE',
];

/**
 * Starts each series at 0. One that appeared with its first error would have no rise to alert on.
 */
function startAtZero(counter: Counter, label: string, values: readonly string[]): void {
  for (const value of values) counter.inc({ [label]: value }, 0);
}

/** What this node has done since it started. Each has a row in docs/operations.md. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly holds = new Counter({
    name: 'usher_holds_total',
    help: 'Holds made.',
    registers: this.registers,
  });
  readonly refusals = new Counter({
    name: 'usher_refusals_total',
    help: 'Commands that the writer refused.',
    labelNames: ['code'],
    registers: this.registers,
  });
  readonly errors = new Counter({
    name: 'usher_errors_total',
    help: 'Errors in the answers to operations.',
    labelNames: ['code'],
    registers: this.registers,
  });
  readonly setupErrors = new Counter({
    name: 'usher_setup_errors_total',
    help: "Calls that another service refused because of Usher's set-up.",
    labelNames: ['task'],
    registers: this.registers,
  });
  readonly batchSize = new Histogram({
    name: 'usher_batch_size',
    help: "Commands in each of the writer's batches.",
    buckets: [1, 2, 4, 8, 16, 32, 64, 128, 256],
    registers: this.registers,
  });
  readonly queueWait = new Histogram({
    name: 'usher_queue_wait_seconds',
    help: "How long the oldest command of each batch waited in the writer's backlog.",
    buckets: SECONDS,
    registers: this.registers,
  });
  readonly serializationRetries = new Counter({
    name: 'usher_serialization_retries_total',
    help: 'Batches run again after a conflict.',
    registers: this.registers,
  });
  readonly deliveryLag = new Histogram({
    name: 'usher_delivery_lag_seconds',
    help: 'From the decision of a change to its leaving for a watcher.',
    buckets: SECONDS,
    registers: this.registers,
  });

  constructor() {
    startAtZero(this.errors, 'code', ERROR_CODES);
    startAtZero(this.refusals, 'code', Object.keys(en.refusals));
    startAtZero(this.setupErrors, 'task', Object.values(SetupTask));
  }
}
