import { readFile } from 'node:fs/promises';
import type pg from 'pg';
import PgBoss from 'pg-boss';

const MIGRATIONS = new URL('../../prisma/migrations/', import.meta.url);
const ROWS_A_STATEMENT = 500;
const ADDED_VALUE = /ALTER TYPE ("\w+") ADD VALUE ('\w+');/g;

/** Prisma creates this table outside any migration, so a backup must create it too. */
const MIGRATIONS_TABLE = `CREATE TABLE _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0
);`;

/** Lists the tables, each after all the tables that it refers to. */
const TABLES = `
  WITH RECURSIVE placed (oid, depth) AS (
    SELECT oid, 0 FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace
    UNION
    SELECT conrelid, depth + 1 FROM placed
    JOIN pg_constraint ON contype = 'f' AND confrelid = placed.oid AND conrelid <> confrelid
  )
  SELECT oid::regclass::text AS text FROM placed GROUP BY oid ORDER BY max(depth), 1`;

const QUEUES = `
  SELECT format('SELECT pgboss.create_queue(%L, %L);', name, json_build_object('policy', policy))
  AS text FROM pgboss.queue ORDER BY name`;

const SEQUENCES = `
  SELECT format('SELECT setval(%L, %s);', quote_ident(sequencename), last_value) AS text
  FROM pg_sequences WHERE schemaname = 'public' AND last_value IS NOT NULL`;

/**
 * One moment of the database, as one transaction for psql. The embedded engine is newer than
 * PostgreSQL 15, which could not load what its pg_dump writes, so the tables are made by the
 * migrations themselves.
 */
export async function* dump(pool: pg.Pool): AsyncGenerator<string> {
  const client = await pool.connect();
  const column = async (sql: string): Promise<string[]> =>
    (await client.query<{ text: string }>(sql)).rows.map((row) => row.text);
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    yield "-- A backup of Usher. Load it into an empty database: psql -v ON_ERROR_STOP=1 -f FILE URL\nSET client_encoding = 'UTF8';\nBEGIN;\n";
    const applied =
      'SELECT migration_name AS text FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1';
    const migrations = (await column(applied)).map((name) =>
      readFile(new URL(`${name}/migration.sql`, MIGRATIONS), 'utf8'),
    );
    yield `${withWholeEnums((await Promise.all(migrations)).join('\n'))}\n`;
    const jobTables = PgBoss.getConstructionPlans('pgboss').replace(/^\s*(BEGIN|COMMIT);/gm, '');
    yield [MIGRATIONS_TABLE, jobTables, ...(await column(QUEUES)), ''].join('\n');

    const tables = await column(TABLES);
    // Triggers are off during the load, since the rows that they wrote are in the backup already.
    yield tables.map((table) => `ALTER TABLE ${table} DISABLE TRIGGER USER;\n`).join('');
    for (const table of [...tables, 'pgboss.job']) yield* rowsOf(table, column);
    yield tables.map((table) => `ALTER TABLE ${table} ENABLE TRIGGER USER;\n`).join('');
    // The tables are named, since a bare ANALYZE warns a non-superuser about each system table.
    const analyze = `ANALYZE ${tables.join(', ')};`;
    yield [...(await column(SEQUENCES)), 'COMMIT;', analyze, ''].join('\n');
  } finally {
    await client.query('ROLLBACK').finally(() => client.release());
  }
}

/** Creates each enum with all its values, since a transaction cannot use one that it has added. */
function withWholeEnums(migrations: string): string {
  const added = [...migrations.matchAll(ADDED_VALUE)];
  return migrations
    .replace(ADDED_VALUE, '')
    .replace(/CREATE TYPE ("\w+") AS ENUM \([^)]+/g, (created, type) =>
      [created, ...added.filter(([, to]) => to === type).map(([, , value]) => value)].join(', '),
    );
}

/** Writes rows in PostgreSQL's own text form, which reads back exactly whatever the types. */
async function* rowsOf(
  table: string,
  column: (sql: string) => Promise<string[]>,
): AsyncGenerator<string> {
  await column(
    `DECLARE dumped CURSOR FOR SELECT quote_literal(whole::text) AS text FROM ${table} whole`,
  );
  for (;;) {
    const rows = await column(`FETCH ${ROWS_A_STATEMENT} FROM dumped`);
    if (rows.length === 0) break;
    yield `INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[\n${rows.join(',\n')}\n]::${table}[]);\n`;
  }
  await column('CLOSE dumped');
}
