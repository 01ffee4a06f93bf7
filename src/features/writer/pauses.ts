import type { Logger } from 'pino';
import type { Database } from '../../db/database.ts';
import { keepBatchesOut } from './sql/lock-shows.ts';

/** A pause ends by itself after this long, whatever has become of its edit or its node. */
const LONGEST_PAUSE_MS = 3000;

export type Resume = () => void;

interface Parts {
  readonly db: Database;
  readonly log: Logger;
}

/**
 * Stops every node's batches in some shows for a moment, so that an edit can get their locks. An
 * edit's snapshot is older than its lock, and any sale in between makes the lock fail. So the pause
 * is a transaction of its own, at READ COMMITTED, which can wait for a lock without failing.
 */
export class Pauses {
  /** One pause at a time, or pauses could take every connection and leave none for their edits. */
  private latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  /**
   * Pauses these shows. It never rejects: unpaused, an edit can still get in between two batches.
   */
  begin(showIds: readonly string[]): Promise<Resume> {
    return new Promise((onPaused) => {
      this.latest = this.latest
        .then(() => this.keep(showIds, onPaused))
        .catch((err: unknown) => {
          this.parts.log.warn({ err }, 'Could not pause sales for an edit');
          onPaused(() => undefined);
        });
    });
  }

  private keep(showIds: readonly string[], onPaused: (resume: Resume) => void): Promise<void> {
    return this.parts.db.$transaction(
      async (tx) => {
        const limit = String(LONGEST_PAUSE_MS);
        await tx.$executeRaw`
          SELECT set_config('statement_timeout', ${limit}, true),
                 set_config('idle_in_transaction_session_timeout', ${limit}, true)`;
        await keepBatchesOut(tx, showIds);
        await new Promise<void>((resume) => onPaused(resume));
      },
      { isolationLevel: 'ReadCommitted', timeout: LONGEST_PAUSE_MS },
    );
  }
}
