import { sql } from '../../test/support/postgres.ts';
import { createShows, LABELS } from '../support/cinema.ts';
import { customers } from './names.ts';

export const BOOKINGS_A_YEAR = 300_000;
/** Refunds of the newest cancellations at the till, which staff have still to make. */
export const REFUNDS_OWED = 5;
const HALLS = 6;
const SHOWS_A_DAY = 4 * HALLS;

/** The URLs of two databases with the same sales: the release's, and a migrated copy. */
export interface Seeded {
  readonly bookings: number;
  readonly released: string;
  readonly upgraded: string;
}

const idOf = (seed: string): string => `left(md5(${seed}), 14)`;
/** An id that begins with its parent's. `key` is SQL that tells it from the parent's other ids. */
const childOf = (parent: string, key: string): string =>
  `${parent} || '-' || ${idOf(`${parent} || ${key}`)}`;

/** Copies of the only show, in several halls. Its film keeps half of them, as a hit might. */
const catalogue = (days: number): string => `
  CREATE TEMP TABLE model AS SELECT * FROM "Show";
  INSERT INTO "Hall" SELECT copy.* FROM "Hall" hall, generate_series(0, ${HALLS - 1}) n,
    jsonb_populate_record(hall, jsonb_build_object('id', ${idOf(`'hall' || n`)}, 'name', 'Screen ' || n + 1)) copy;
  INSERT INTO "Movie" SELECT copy.* FROM "Movie" movie, generate_series(0, ${days} / 7) n,
    jsonb_populate_record(movie, jsonb_build_object('id', ${idOf(`'film' || n`)}, 'title', 'Film ' || n + 1)) copy;
  INSERT INTO "Show" SELECT copy.*
  FROM model, generate_series(0, ${days * SHOWS_A_DAY - 1}) n,
    LATERAL (SELECT current_date - ${days} + n / ${SHOWS_A_DAY} + time '21:00'
      - n % ${SHOWS_A_DAY} / ${HALLS} * interval '3 hours' AS local) clock,
    LATERAL (SELECT local AT TIME ZONE 'Europe/London' AS start) instant,
    jsonb_populate_record(NULL::"Show", to_jsonb(model) || jsonb_build_object(
      'id', ${idOf(`'show' || n`)}, 'hallId', ${idOf(`'hall' || n % ${HALLS}`)},
      'movieId', CASE n % 2 WHEN 0 THEN "movieId" ELSE ${idOf(`'film' || n / ${7 * SHOWS_A_DAY}`)} END,
      'localDate', local::date, 'localTime', to_char(local, 'HH24:MI'), 'startsAt', start,
      'endsAt', start + interval '90 minutes', 'hallFreeAt', start + interval '90 minutes')) copy;`;

/**
 * A row for each booking, in order of time, from which every table is filled. Evenings are fuller,
 * a hall fills from its sixth row, and most people book in the last days.
 */
const sales = (count: number, days: number): string => `
  CREATE TEMP TABLE sale AS
  WITH drawn AS (
    SELECT *, ${idOf(`'show' || n::bigint * ${days} / ${count} * ${SHOWS_A_DAY} + floor(${SHOWS_A_DAY} * random() ^ 1.3)`)} AS "showId",
      (ARRAY[1, 1, 2, 2, 2, 2, 2, 3, 4, 5])[1 + floor(10 * random())] AS size,
      interval '1 hour' + random() ^ 4 * interval '14 days' AS notice,
      CASE width_bucket(random(), ARRAY[0.7, 0.9, 0.99]::float8[])
        WHEN 0 THEN 'ONLINE' WHEN 1 THEN 'CARD' WHEN 2 THEN 'CASH' ELSE 'COMPLIMENTARY'
      END::"PaymentMethod" AS method,
      random() < 0.2 AS "hadLapsed", random() AS fate
    FROM (${customers(count)}) customer
  ), placed AS (
    SELECT drawn.*, "cinemaId", "startsAt", "startsAt" - notice AS at,
      100 + sum(size) OVER (PARTITION BY "showId" ORDER BY notice DESC, n) - size AS first,
      ${childOf('"showId"', 'n')} AS "holdId", method = 'ONLINE' AS "isOnline"
    FROM drawn JOIN "Show" ON id = "showId"
  )
  SELECT placed.*, ${childOf('"holdId"', "'booking'")} AS "bookingId",
    ${childOf('"holdId"', "'lapsed'")} AS "lapsedId",
    CASE WHEN "isOnline" THEN ${childOf('"holdId"', "'payment'")} END AS "paymentId",
    CASE WHEN "isOnline" THEN 'ONLINE' ELSE 'TILL' END::"Channel" AS channel,
    CASE WHEN "isOnline" THEN 'guest:' || ${idOf('n::text')} ELSE 'operator' END AS owner,
    CASE WHEN "isOnline" THEN 'Customer' ELSE 'Operator' END AS "ownerName",
    CASE WHEN "isOnline" THEN 50 ELSE 0 END AS fee,
    CASE WHEN "isOnline" THEN 175 ELSE 167 END AS tax,
    CASE WHEN fate < 0.04 AND method <> 'COMPLIMENTARY' THEN at + interval '30 minutes' END AS "canceledAt",
    CASE WHEN fate > 0.1 THEN "startsAt" END AS "checkedInAt",
    ('{${[...LABELS, ...LABELS].join()}}'::text[])[first + 1 : first + size] AS labels
  FROM placed ORDER BY at;`;

const HOLDS = `
  INSERT INTO "Hold" SELECT "showId", id, status::"HoldStatus", channel, owner,
    CASE WHEN "isOnline" THEN owner END, 'GBP', (
      SELECT jsonb_agg(jsonb_build_object('label', label, 'category', 'Standard', 'access', 'STANDARD',
        'ticketType', 'Adult', 'doorNote', NULL, 'amount', 1000, 'fee', fee, 'taxRateBasisPoints', 2000))
      FROM unnest(labels) label),
    '{"gaps": [], "problems": []}', since, since + interval '10 minutes',
    CASE WHEN "isKnown" THEN name END, CASE WHEN "isKnown" THEN email END, CASE WHEN "isKnown" THEN phone END
  FROM sale, LATERAL (VALUES
    ("lapsedId", 'EXPIRED', at - interval '20 minutes', false, "hadLapsed"),
    ("holdId", 'CONFIRMED', at - interval '2 minutes', true, true)
  ) hold (id, status, since, "isKnown", happened) WHERE happened;

  INSERT INTO "ShowSeat" SELECT "showId", unnest(labels), 'BOOKED', "holdId", CASE WHEN "isOnline" THEN owner END
  FROM sale WHERE "canceledAt" IS NULL;`;

const BOOKINGS = `
  INSERT INTO "Booking" SELECT "showId", "bookingId", "holdId",
    upper(lpad(to_hex(n * 2654435761 % 4294967296), 8, '0')), md5("bookingId"),
    CASE WHEN "canceledAt" IS NULL THEN 'CONFIRMED' ELSE 'CANCELED' END::"BookingStatus",
    channel, owner, 'GBP', NULL, at
  FROM sale;

  INSERT INTO "Ticket" SELECT "showId", "bookingId", label, place - 1, 'Standard', 'STANDARD', channel,
    'Adult', NULL, 1000, fee, 2000, upper(left(md5("bookingId" || label), 19)), "checkedInAt", "canceledAt"
  FROM sale, unnest(labels) WITH ORDINALITY seat (label, place);`;

const MONEY = `
  INSERT INTO "Payment" SELECT "showId", "holdId", "paymentId", "cinemaId", 'SANDBOX',
    CASE WHEN "canceledAt" IS NULL THEN 'CAPTURED' ELSE 'REFUNDED' END::"PaymentStatus", NULL,
    size * (1000 + fee), 'GBP', owner, "ownerName", md5("paymentId"),
    'https://tickets.example/payments/sandbox/' || md5("paymentId"), true, at, at
  FROM sale WHERE "isOnline";

  INSERT INTO "LedgerEntry" SELECT "showId", "holdId", position, ${childOf('"holdId"', 'kind')},
    "cinemaId", kind::"LedgerKind", ${childOf('"holdId"', 'parent')}, "paymentId", method, channel,
    size * (1000 + fee), size * fee, size * tax, 'GBP', 'sandbox-' || "paymentId", NULL, made, owner, "ownerName"
  FROM sale, LATERAL (VALUES
    (0, 'PAYMENT', NULL, at), (1, 'REFUND_DUE', 'PAYMENT', "canceledAt"), (2, 'REFUND', 'REFUND_DUE', "canceledAt")
  ) entry (position, kind, parent, made)
  WHERE made IS NOT NULL AND NOT (kind = 'REFUND' AND n IN (
    SELECT n FROM sale WHERE "canceledAt" IS NOT NULL AND NOT "isOnline" ORDER BY at DESC LIMIT ${REFUNDS_OWED}));`;

const HISTORY = `
  INSERT INTO "HistoryEntry" SELECT "showId", row_number() OVER (PARTITION BY "showId" ORDER BY made), 0,
    made, action::"HistoryAction", labels, id, owner, "ownerName"
  FROM sale, LATERAL (VALUES
    ('HELD', "lapsedId", CASE WHEN "hadLapsed" THEN at - interval '20 minutes' END),
    ('EXPIRED', "lapsedId", CASE WHEN "hadLapsed" THEN at - interval '10 minutes' END),
    ('HELD', "holdId", at - interval '2 minutes'),
    ('BOOKED', "holdId", at),
    ('CANCELED', "holdId", "canceledAt"),
    ('CHECKED_IN', "holdId", "checkedInAt")
  ) entry (action, id, made) WHERE made IS NOT NULL ORDER BY made;

  INSERT INTO "ShowVersion" SELECT id, count(version), id, "startsAt"
  FROM "Show" LEFT JOIN "HistoryEntry" ON "showId" = id GROUP BY id ON CONFLICT DO NOTHING;`;

/**
 * Fills release 0.1.0's empty database, which `url` serves, with one cinema's sales up to yesterday,
 * at 300,000 bookings a year. The API would take hours to make as much.
 */
export async function seedSales(url: string, databaseUrl: string, bookings: number): Promise<void> {
  const days = Math.ceil((365 * bookings) / BOOKINGS_A_YEAR);
  await createShows(url, 1);
  // As a replica, so that no trigger announces the shows.
  await sql(
    databaseUrl,
    `SET session_replication_role = replica; SET work_mem = '256MB'; SET jit = off; SELECT setseed(0);
     ${catalogue(days)} ${sales(bookings, days)} ${HOLDS} ${BOOKINGS} ${MONEY} ${HISTORY}`,
  );
  await sql(databaseUrl, 'VACUUM ANALYZE');
}
