import type { Logger } from 'pino';
import type { Database } from '../db/database.ts';
import type { RunSearch } from '../db/searches.ts';
import type { SignedIn } from '../domain/caller.ts';
import type { Clock } from '../domain/clock.ts';
import { Credentials } from './access/credentials.ts';
import { Guests } from './access/guests.ts';
import type { OidcClient } from './access/oidc-client.ts';
import type { SiteTokens } from './access/site-tokens.ts';
import type { RunningAudit } from './audit/running-audit.ts';
import { Jobs } from './jobs/jobs.ts';
import { WatchedShows } from './live/watched-shows.ts';
import { Metrics } from './metrics.ts';
import type { PaymentSetup } from './payments/provider.ts';
import { HeldByNetwork } from './sales/held-by-network.ts';
import type { WaitingByNetwork } from './waitlist/waiting-by-network.ts';
import { WaitingLines } from './waiting-room/waiting-lines.ts';
import { Pauses } from './writer/pauses.ts';
import { ShowStates } from './writer/show-states.ts';
import { Writer, type Commits } from './writer/writer.ts';

/** What every feature function is given. */
export interface Services {
  readonly db: Database;
  readonly runSearch: RunSearch;
  readonly clock: Clock;
  readonly log: Logger;
  /** Whose request this is, for the change log and for limits. Absent in background work. */
  readonly actor?: SignedIn;
  /** The network that the request came from. Absent if the operator has lifted rate limits. */
  readonly network?: string;
  /** Where customers reach the service, with no slash at the end. */
  readonly publicUrl: string;
  /** Where mail goes when there is no mail server. Null on PostgreSQL. */
  readonly mailDirectory: string | null;
  readonly guests: Guests;
  readonly siteTokens: SiteTokens;
  /** Null if the hosted site signs nobody in. */
  readonly oidcClient: OidcClient | null;
  readonly payments: PaymentSetup;
  readonly credentials: Credentials;
  readonly showStates: ShowStates;
  readonly commits: Commits;
  readonly jobs: Jobs;
  readonly writer: Writer;
  readonly pauses: Pauses;
  readonly heldByNetwork: HeldByNetwork;
  readonly waitingByNetwork: WaitingByNetwork;
  readonly watchedShows: WatchedShows;
  readonly waitingLines: WaitingLines;
  readonly runningAudits: Set<RunningAudit>;
  readonly metrics: Metrics;
}
