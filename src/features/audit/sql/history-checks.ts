import type { Checks } from './check.ts';

/** The seats, or whatever `key` tells apart, for which `action` was done and not undone. */
function ending(action: string, undoing: string, key = '"showId", label'): string {
  return `SELECT * FROM (
    SELECT DISTINCT ON (${key}) * FROM (
      SELECT "showId", unnest(labels) COLLATE "C" AS label, "holdId", action, version, position
      FROM history WHERE action IN ('${action}', '${undoing}')
    ) entry ORDER BY ${key}, version DESC, position DESC
  ) latest WHERE action = '${action}'`;
}

export const HISTORY_CHECKS: Checks = {
  HISTORY: [
    `SELECT "showId", format('The history leaves seat %s with %s, but it is with %s.', label,
       coalesce(owner, 'nobody'), coalesce(seat."holdId", 'nobody'))
     FROM (SELECT * FROM handover WHERE "isLast") replayed FULL JOIN seat USING ("showId", label)
     WHERE owner IS DISTINCT FROM seat."holdId"`,

    `SELECT "showId", format('The history leaves seat %s %s, but hold %s is %s.', label, action,
       owner, status)
     FROM handover JOIN hold USING ("showId")
     WHERE "isLast" AND hold.id = owner AND action <> 'MOVED_IN'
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
     FROM handover WHERE coalesce(former, owner) IS DISTINCT FROM "holdId"`,

    `SELECT DISTINCT "showId", format('Time runs backwards at version %s.', version)
     FROM (
       SELECT *, lag(at) OVER (PARTITION BY "showId" ORDER BY version, position) AS before
       FROM history WHERE "isHandover" AND labels <> '{}'
     ) step
     WHERE at < before`,
  ],
};
