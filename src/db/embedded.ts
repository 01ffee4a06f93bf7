import { existsSync, writeSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { SetupError } from '../domain/setup-error.ts';
import { EMBEDDED_SETTING } from './engine.ts';
import { migrate } from './migrate.ts';

/** The status with which PGlite unwinds from an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

interface EmbeddedEngine {
  /** All connections share one session, so only one may be in use at a time. */
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs PostgreSQL inside this process. A second engine on the same path would corrupt it. */
export async function startEmbeddedEngine(path: string): Promise<EmbeddedEngine> {
  if (!existsSync(path)) await create(path);
  return serve(path);
}

/** Creates the database under another name first, so an interrupted start leaves none half made. */
async function create(path: string): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  const engine = await serve(draft);
  try {
    await migrate(engine.url);
  } finally {
    await engine.stop();
  }
  await rename(draft, path);
}

async function serve(path: string): Promise<EmbeddedEngine> {
  const extensions = { btree_gist, pg_trgm, unaccent };
  const db = await PGlite.create(path, { extensions }).catch((cause: unknown) => {
    const advice = 'Restore it from a backup, or move it away to start afresh.';
    throw new SetupError(`The database in ${path} cannot be opened. ${advice}`, { cause });
  });
  exitIfItDies(db, path);
  await db.exec(`SET ${EMBEDDED_SETTING} = on`);
  // Serve on a socket in a private temporary directory. A TCP port would let any local user in, and
  // the data's own path may be too long for a socket.
  const socketDirectory = await mkdtemp(join(tmpdir(), 'usher-'));
  const server = new PGLiteSocketServer({
    db,
    path: join(socketDirectory, '.s.PGSQL.5432'),
    // A migration keeps an idle connection beside Prisma's, and closed ones linger for a moment.
    maxConnections: 4,
  });
  await server.start();
  const host = encodeURIComponent(socketDirectory);
  return {
    url: `postgresql://postgres@localhost/postgres?host=${host}&sslmode=disable`,
    async stop() {
      await server.stop();
      await db.close();
      await rm(socketDirectory, { recursive: true, force: true });
    },
  };
}

/**
 * Exits the process if the engine dies. When PostgreSQL ends its session or crashes, PGlite
 * swallows the error and calls it again for ever, without yielding, so this must happen inside that
 * call.
 */
function exitIfItDies({ Module: engine }: PGlite, path: string): void {
  const step = engine._PostgresMainLoopOnce;
  engine._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      const { status, message } = error as Error & { status?: number };
      if (status === SQL_ERROR_STATUS) throw error;
      const advice = 'What it had committed is kept. Start Usher again.';
      writeSync(process.stderr.fd, `The database in ${path} has stopped (${message}). ${advice}\n`);
      process.exit(1);
    }
  };
}
