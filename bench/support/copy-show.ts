import { sql } from '../../test/support/postgres.ts';

const later = (time: string): string => `'${time}', original."${time}" + n * interval '2 hours'`;
const unique = (column: string): string => `'${column}', original."${column}" || '/' || n`;

/** The tables to copy, each with the values that must differ from copy to copy. */
const TABLES = {
  Show: [
    ...['startsAt', 'endsAt', 'hallFreeAt'].map(later),
    `'localDate', (original."startsAt" + n * interval '2 hours')::date`,
  ],
  ShowVersion: [],
  ShowSeat: [],
  Hold: [],
  Booking: ['number', 'linkToken'].map(unique),
  Ticket: [unique('code')],
  LedgerEntry: [],
  RefundBalance: [],
  HistoryEntry: [],
};

/**
 * Repeats a show, with its sales, every two hours until there are `count`, and returns their ids.
 * The API would take minutes to make as much.
 */
export async function copyShow(
  databaseUrl: string,
  showId: string,
  count: number,
): Promise<string[]> {
  const copyId = `left(md5('${showId}' || n), 14)`;
  // An earlier release lacks some of the tables.
  const tables = (await sql(databaseUrl, 'SELECT tablename FROM pg_tables')).map(
    (it) => it.tablename,
  );
  const copies = Object.entries(TABLES)
    .filter(([table]) => tables.includes(table))
    .map(
      // The ids of holds and bookings begin with their show's, so one replacement renames them all.
      ([table, changes]) => `
      INSERT INTO "${table}" SELECT copy.*
      FROM generate_series(1, ${count - 1}) n, "${table}" original, jsonb_populate_record(NULL::"${table}",
        replace(to_jsonb(original)::text, '${showId}', ${copyId})::jsonb || jsonb_build_object(${changes.join()})) copy
      WHERE original."${table === 'Show' ? 'id' : 'showId'}" = '${showId}' ORDER BY n;`,
    );
  // As a replica, so that no trigger announces the copies.
  await sql(databaseUrl, `SET session_replication_role = replica; ${copies.join('')}`);
  await sql(databaseUrl, 'VACUUM ANALYZE');
  await sql(databaseUrl, 'CHECKPOINT');
  const ids = await sql(databaseUrl, `SELECT ${copyId} AS id FROM generate_series(1, $1) n`, [
    count - 1,
  ]);
  return [showId, ...ids.map(({ id }) => id)];
}

/** Roughly the date of the nth copy. */
export function dateOfCopy(n: number): string {
  return new Date(Date.now() + (12 + n) * 7_200_000).toISOString().slice(0, 10);
}
