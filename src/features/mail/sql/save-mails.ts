import type { Database } from '../../../db/database.ts';
import type { Mail } from '../../../db/generated/client.ts';

/**
 * Stores how these tries ended, for the holds that still exist. Once a customer has their tickets,
 * earlier failures to send them need nobody's attention, and are deleted.
 */
export function saveMails(db: Database, mails: readonly Mail[]): Promise<number> {
  return db.$executeRaw`
    WITH tried AS (
      SELECT DISTINCT ON (m.id) m.*
      FROM json_populate_recordset(NULL::"Mail", ${JSON.stringify(mails)}::json) m
      JOIN "Hold" h ON h."showId" = m."showId" AND h.id = m."holdId"
      ORDER BY m.id, m.status = 'SENT' DESC
    ), outdated AS (
      DELETE FROM "Mail" old USING tried
      WHERE tried.status = 'SENT' AND tried.kind = 'CONFIRMATION' AND old.kind = tried.kind
        AND old."showId" = tried."showId" AND old."holdId" = tried."holdId"
        AND old.status = 'FAILED' AND old.id NOT IN (SELECT id FROM tried)
    )
    INSERT INTO "Mail" SELECT * FROM tried
    ON CONFLICT (id) DO UPDATE
    SET status = EXCLUDED.status, error = EXCLUDED.error, "triedAt" = EXCLUDED."triedAt"`;
}
