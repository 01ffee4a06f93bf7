import { EventEmitter } from 'node:events';
import type pg from 'pg';
import type { Logger } from 'pino';
import type { Database } from '../db/database.ts';
import type { RunSearch } from '../db/searches.ts';
import type { Clock } from '../domain/clock.ts';
import { Accounts, type OidcIssuer } from './access/accounts.ts';
import { Credentials } from './access/credentials.ts';
import { Guests } from './access/guests.ts';
import { FOLLOWERS } from './followers.ts';
import { Jobs } from './jobs/jobs.ts';
import { WatchedShows } from './live/watched-shows.ts';
import type { PaymentSetup } from './payments/provider.ts';
import { Metrics } from './metrics.ts';
import { HeldByNetwork } from './sales/held-by-network.ts';
import { Pauses } from './writer/pauses.ts';
import { ShowStates } from './writer/show-states.ts';
import { Writer } from './writer/writer.ts';
import { Queues } from './waiting-room/queues.ts';

/** Tells of the shows that this node has just changed, after the commit. */
export type Commits = EventEmitter<{ shows: [showIds: readonly string[]] }>;

/** What every feature function is given. */
export interface Services {
  readonly db: Database;
  readonly runSearch: RunSearch;
  readonly clock: Clock;
  readonly log: Logger;
  /** Where customers reach the service, with no slash at the end. */
  readonly publicUrl: string;
  /** Where mail goes when there is no mail server. Null on PostgreSQL. */
  readonly mailDirectory: string | null;
  readonly guests: Guests;
  readonly payments: PaymentSetup;
  readonly credentials: Credentials;
  readonly showStates: ShowStates;
  readonly commits: Commits;
  readonly jobs: Jobs;
  readonly writer: Writer;
  readonly pauses: Pauses;
  readonly heldByNetwork: HeldByNetwork;
  readonly watchedShows: WatchedShows;
  readonly queues: Queues;
  readonly metrics: Metrics;
}

interface Parts extends Pick<
  Services,
  'db' | 'runSearch' | 'clock' | 'log' | 'publicUrl' | 'mailDirectory' | 'payments'
> {
  readonly pool: pg.Pool;
  readonly writerDb: Database;
  readonly secret: string;
  readonly operatorKey: string;
  readonly oidc: OidcIssuer | null;
  readonly heldSeatsPerAddress: number;
}

export function createServices({
  pool,
  db,
  writerDb,
  runSearch,
  clock,
  log,
  publicUrl,
  mailDirectory,
  payments,
  secret,
  operatorKey,
  oidc,
  heldSeatsPerAddress,
}: Parts): Services {
  const guests = new Guests(clock, secret);
  const accounts = oidc && new Accounts(clock, oidc, log);
  const credentials = new Credentials({ db, clock, guests, accounts, operatorKey });
  const showStates = new ShowStates(db);
  const commits: Commits = new EventEmitter();
  const jobs = new Jobs(db, pool, log);
  const metrics = new Metrics();
  const writer = new Writer({ db: writerDb, clock, jobs, showStates, commits, metrics }, FOLLOWERS);
  const heldByNetwork = new HeldByNetwork({ writer, showStates, clock }, heldSeatsPerAddress);
  const watchedShows = new WatchedShows(showStates, clock, log);
  commits.on('shows', (showIds) => watchedShows.hint(showIds));
  return {
    db,
    runSearch,
    clock,
    log,
    publicUrl,
    mailDirectory,
    guests,
    payments,
    credentials,
    showStates,
    commits,
    jobs,
    writer,
    pauses: new Pauses({ db, log }),
    heldByNetwork,
    watchedShows,
    queues: new Queues({ db, clock, showStates }),
    metrics,
  };
}
