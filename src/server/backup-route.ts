import { createReadStream } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type pg from 'pg';
import { dump } from '../db/dump.ts';
import { may } from '../domain/caller.ts';
import type { Services } from '../features/services.ts';
import { type Route, sendText } from './routes.ts';

/** For `usher backup`, since no other process may open the embedded engine. */
export function backupRoute({ credentials }: Services, pool: pg.Pool): Route {
  async function isOperator({ headers }: IncomingMessage): Promise<boolean> {
    return may(await credentials.identify(headers.authorization).catch(() => null), 'operate');
  }
  return {
    method: 'GET',
    path: '/backup',
    async handle(request, response) {
      if (!(await isOperator(request))) {
        sendText(response, 401, 'Send the operator key as "Authorization: Bearer <key>".');
        return;
      }
      // Dump to a file first, so that the engine's one connection never waits for a slow download.
      const directory = await mkdtemp(join(tmpdir(), 'usher-backup-'));
      try {
        const path = join(directory, 'usher.sql');
        await writeFile(path, dump(pool));
        response.writeHead(200, { 'content-type': 'application/sql', 'cache-control': 'no-store' });
        await pipeline(createReadStream(path), response);
      } finally {
        await rm(directory, { recursive: true, force: true });
      }
    },
  };
}
