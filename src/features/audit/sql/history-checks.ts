import type { Checks } from './check.ts';

/** Each time that a seat changed hands, with its owner afterwards. */
const MOVES = `
  SELECT *, CASE WHEN action IN ('HELD', 'CHANGED', 'EXTENDED', 'BOOKED', 'PAID', 'MOVED_IN')
    THEN "holdId" END AS owner
  FROM history WHERE action NOT IN ('BLOCKED', 'UNBLOCKED', 'CHECKED_IN', 'CHECK_IN_UNDONE')`;

function latest(entries: string, key = '"showId", label'): string {
  return `SELECT DISTINCT ON (${key}) * FROM (${entries}) entry
    ORDER BY ${key}, version DESC, position DESC`;
}

function ending(action: string, undoing: string, key?: string): string {
  const entries = `SELECT * FROM history WHERE action IN ('${action}', '${undoing}')`;
  return `SELECT * FROM (${latest(entries, key)}) entry WHERE action = '${action}'`;
}

export const HISTORY_CHECKS: Checks = {
  HISTORY: [
    `SELECT "showId", format('The history leaves seat %s with %s, but it is with %s.', label,
       coalesce(owner, 'nobody'), coalesce(seat."holdId", 'nobody'))
     FROM (${latest(MOVES)}) replayed FULL JOIN seat USING ("showId", label)
     WHERE owner IS DISTINCT FROM seat."holdId"`,

    `SELECT "showId", format('The history leaves seat %s %s, but hold %s is %s.', label, action,
       owner, status)
     FROM (${latest(MOVES)}) replayed JOIN hold USING ("showId")
     WHERE hold.id = owner AND action <> 'MOVED_IN'
       AND (action IN ('BOOKED', 'PAID')) <> (status = 'CONFIRMED')`,

    `SELECT "showId", format('The history and seat %s disagree on whether it is blocked.', label)
     FROM (${ending('BLOCKED', 'UNBLOCKED')}) replayed FULL JOIN seat USING ("showId", label)
     WHERE (action IS NULL) <> ("blockReason" IS NULL)`,

    `SELECT "showId", format('The history and the ticket for seat %s disagree on its use.', label)
     FROM (${ending('CHECKED_IN', 'CHECK_IN_UNDONE', '"showId", label, "holdId"')}) replayed
     FULL JOIN ticket USING ("showId", label, "holdId")
     WHERE (action IS NULL) <> ("checkedInAt" IS NULL)`,

    `SELECT "subjectId", format('The change log leaves %s as %s, but it is %s.', key, value,
       to_jsonb(show)->key)
     FROM (
       SELECT DISTINCT ON ("subjectId", key) "subjectId", key, value
       FROM "ChangeLogEntry", jsonb_each(after)
       WHERE "subjectId" = ANY($1::text[]) AND kind = 'Show'
         AND key IN ('status', 'visibility', 'prices', 'hallId', 'movieId', 'localDate', 'localTime')
       ORDER BY "subjectId", key, id DESC
     ) logged JOIN show ON show.id = "subjectId"
     WHERE value <> to_jsonb(show)->key`,

    // These find a seat that had two owners in the past, even if it has one now.
    `SELECT "showId", format('At version %s, seat %s is %s for hold %s, while it is with %s.',
       version, label, action, "holdId", coalesce(former, 'nobody'))
     FROM (
       SELECT *, lag(owner) OVER (PARTITION BY "showId", label ORDER BY version, position) AS former
       FROM (${MOVES}) move
     ) step
     WHERE coalesce(former, owner) IS DISTINCT FROM "holdId"`,

    `SELECT DISTINCT "showId", format('Time runs backwards at version %s.', version)
     FROM (
       SELECT *, lag(at) OVER (PARTITION BY "showId" ORDER BY version, position) AS before
       FROM (${MOVES}) move
     ) step
     WHERE at < before`,
  ],
};
