import type { Transaction } from '../../../db/database.ts';
import { Prisma, type ShowSeat } from '../../../db/generated/client.ts';
import { counterEntryOf } from '../../../domain/gift-cards/gift-card.ts';
import type { LedgerEntry } from '../../../domain/payments/ledger.ts';
import type { HistoryEntry } from '../../sales/history-entry.ts';

const { sql, raw, join } = Prisma;

/** The tables whose rows are written whole, with their keys. */
const KEYS = {
  ShowVersion: ['showId'],
  Hold: ['showId', 'id'],
  Payment: ['showId', 'holdId', 'id'],
  Booking: ['showId', 'id'],
  Ticket: ['showId', 'bookingId', 'id'],
  RefundBalance: ['showId', 'holdId', 'position'],
  WaitingRoom: ['showId'],
  WaitlistEntry: ['showId', 'id'],
  DiscountUse: ['showId', 'holdId'],
} as const;

type Table = keyof typeof KEYS;

interface Cancellation {
  readonly showId: string;
  readonly actorId?: string;
  readonly actorName?: string;
}

export interface Changes {
  /** Null is a free seat, which has no row. */
  readonly seats: readonly { readonly before: ShowSeat | null; readonly after: ShowSeat | null }[];
  readonly records: Readonly<Record<Table, readonly object[]>>;
  readonly history: readonly HistoryEntry[];
  readonly ledger: readonly LedgerEntry[];
  readonly cancellations: readonly Cancellation[];
  /** The shows that sold out or have seats again, for the feed. */
  readonly soldOutChangedIds: readonly string[];
}

/** Writes a whole batch in one statement. Throws unless every seat was as the batch believed. */
export async function saveChanges(tx: Transaction, changes: Changes): Promise<void> {
  const { seats, records, history, ledger, cancellations } = changes;
  const taken = seats.flatMap(({ before, after }) => (!before && after) || []);
  const freed = seats.flatMap(({ before, after }) => (!after && before) || []);
  const passed = seats.flatMap(({ before, after }) =>
    before && after ? { ...after, wasHoldId: before.holdId } : [],
  );
  const seatWrites = [...some(taken, take), ...some(freed, free), ...some(passed, pass)];
  const writes = [
    ...seatWrites,
    ...Object.entries(records).flatMap(([table, rows]) =>
      some(rows, () => upsert(table as Table, rows)),
    ),
    ...some(history, (rows) => insert('HistoryEntry', rows)),
    ...some(ledger, (rows) => insert('LedgerEntry', rows)),
    ...some(ledger.flatMap(counterEntryOf), (rows) => insert('GiftCardEntry', rows)),
    ...some(cancellations, cancel),
    ...some(cancellations, logCancellations),
    ...some(changes.soldOutChangedIds, tellFeed),
  ];

  const steps = writes.map((write, i) => sql`${raw(`step${i}`)} AS (${write})`);
  const seatCount = ['0', ...seatWrites.map((_, i) => `(SELECT count(*) FROM step${i})`)].join('+');
  const [result] = await tx.$queryRaw<{ written: number }[]>`
    WITH ${join(steps)} SELECT (${raw(seatCount)})::int AS written`;

  const expected = taken.length + freed.length + passed.length;
  if (result?.written !== expected) {
    throw new Error(`Only ${result?.written} of ${expected} seats were as the writer believed`);
  }
}

function some<T>(rows: readonly T[], write: (rows: readonly T[]) => Prisma.Sql): Prisma.Sql[] {
  return rows.length > 0 ? [write(rows)] : [];
}

function take(seats: readonly ShowSeat[]): Prisma.Sql {
  return sql`${insert('ShowSeat', seats)} ON CONFLICT DO NOTHING RETURNING 1`;
}

function free(seats: readonly ShowSeat[]): Prisma.Sql {
  return sql`
    DELETE FROM "ShowSeat" s USING ${rowsOf('ShowSeat', seats)} c
    WHERE ${sameSeat(seats)} AND s."holdId" IS NOT DISTINCT FROM c."holdId" RETURNING 1`;
}

function pass(seats: readonly (ShowSeat & { wasHoldId: string | null })[]): Prisma.Sql {
  return sql`
    UPDATE "ShowSeat" s SET status = c.status, "holdId" = c."holdId", "customerId" = c."customerId",
      "expiresAt" = c."expiresAt", "blockReason" = c."blockReason"
    FROM json_to_recordset(${JSON.stringify(seats)}::json) c ("showId" text, label text,
      status "TakenStatus", "holdId" text, "customerId" text, "expiresAt" timestamptz,
      "blockReason" text, "wasHoldId" text)
    WHERE ${sameSeat(seats)} AND s."holdId" IS NOT DISTINCT FROM c."wasHoldId" RETURNING 1`;
}

/**
 * The `showId` filter keeps the query from reading, and so conflicting with, other shows' seats.
 */
function sameSeat(seats: readonly ShowSeat[]): Prisma.Sql {
  const showIds = [...new Set(seats.map((seat) => seat.showId))];
  return sql`s."showId" = ANY(${showIds}::text[]) AND s."showId" = c."showId" AND s.label = c.label`;
}

function logCancellations(cancellations: readonly Cancellation[]): Prisma.Sql {
  return sql`
    INSERT INTO "ChangeLogEntry"
      ("actorId", "actorName", "cinemaIds", kind, "subjectId", "subjectName", before, after)
    SELECT "actorId", "actorName", ARRAY["cinemaId"], 'Show', s.id, name_of_show(to_jsonb(s)),
      jsonb_build_object('status', status), '{"status": "CANCELED"}'
    FROM json_to_recordset(${JSON.stringify(cancellations)}::json)
      c ("showId" text, "actorId" text, "actorName" text)
    JOIN "Show" s ON s.id = c."showId"`;
}

function cancel(cancellations: readonly Cancellation[]): Prisma.Sql {
  const showIds = cancellations.map(({ showId }) => showId);
  return sql`
    UPDATE "Show" SET status = 'CANCELED', "canceledAsDraft" = (status = 'DRAFT')
    WHERE id = ANY(${showIds}::text[])`;
}

function tellFeed(showIds: readonly string[]): Prisma.Sql {
  return sql`INSERT INTO "IndirectChange" ("subjectId") SELECT unnest(${showIds}::text[])`;
}

function upsert(table: Table, rows: readonly object[]): Prisma.Sql {
  const key: readonly string[] = KEYS[table];
  const columns = Object.keys(Prisma[`${table}ScalarFieldEnum`]).filter(
    (name) => !key.includes(name),
  );
  return sql`${insert(table, rows)}
    ON CONFLICT (${raw(key.map((name) => `"${name}"`).join())})
    DO UPDATE SET ${raw(columns.map((name) => `"${name}" = EXCLUDED."${name}"`).join())}`;
}

function insert(table: Prisma.ModelName, rows: readonly object[]): Prisma.Sql {
  return sql`INSERT INTO ${raw(`"${table}"`)} SELECT * FROM ${rowsOf(table, rows)}`;
}

function rowsOf(table: Prisma.ModelName, rows: readonly object[]): Prisma.Sql {
  return sql`json_populate_recordset(NULL::${raw(`"${table}"`)}, ${JSON.stringify(rows)}::json)`;
}
