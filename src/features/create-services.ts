import type pg from 'pg';
import { EventEmitter } from 'node:events';
import type { Database } from '../db/database.ts';
import { Accounts, type OidcIssuer } from './access/accounts.ts';
import { Credentials } from './access/credentials.ts';
import { Guests } from './access/guests.ts';
import { SiteTokens } from './access/site-tokens.ts';
import { FOLLOWERS } from './followers.ts';
import { Jobs } from './jobs/jobs.ts';
import { WatchedShows } from './live/watched-shows.ts';
import { Metrics } from './metrics.ts';
import { type AskForSeats, HeldByNetwork } from './sales/held-by-network.ts';
import type { Services } from './services.ts';
import { type Commits, Writer } from './writer/writer.ts';
import { WaitingLines } from './waiting-room/waiting-lines.ts';
import { WaitingByNetwork } from './waitlist/waiting-by-network.ts';
import { Pauses } from './writer/pauses.ts';
import { ShowStates } from './writer/show-states.ts';

interface Parts extends Pick<
  Services,
  'db' | 'runSearch' | 'clock' | 'log' | 'publicUrl' | 'mailDirectory' | 'payments' | 'oidcClient'
> {
  readonly pool: pg.Pool;
  readonly writerDb: Database;
  readonly secret: string;
  readonly operatorKey: string;
  readonly oidc: OidcIssuer | null;
  readonly heldSeatsPerAddress: number;
  readonly askForSeats: AskForSeats;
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
  oidcClient,
  heldSeatsPerAddress,
  askForSeats,
}: Parts): Services {
  const guests = new Guests(clock, secret);
  const siteTokens = new SiteTokens(clock, secret);
  const accounts = oidc && new Accounts(clock, oidc, log);
  const credentials = new Credentials({ db, clock, guests, siteTokens, accounts, operatorKey });
  const showStates = new ShowStates(db);
  const commits: Commits = new EventEmitter();
  const jobs = new Jobs(db, pool, log);
  const metrics = new Metrics();
  const writer = new Writer({ db: writerDb, clock, jobs, showStates, commits, metrics }, FOLLOWERS);
  const heldByNetwork = new HeldByNetwork(
    { writer, showStates, clock, askForSeats },
    heldSeatsPerAddress,
  );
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
    siteTokens,
    oidcClient,
    payments,
    credentials,
    showStates,
    commits,
    jobs,
    writer,
    pauses: new Pauses({ db, log }),
    heldByNetwork,
    waitingByNetwork: new WaitingByNetwork({ db, writer, clock, askForSeats }, heldSeatsPerAddress),
    watchedShows,
    waitingLines: new WaitingLines({ db, clock, showStates }),
    runningAudits: new Set(),
    metrics,
  };
}
