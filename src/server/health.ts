import { once } from 'node:events';
import type pg from 'pg';
import { readServer } from '../db/server-watch.ts';
import { type Route, sendText } from './routes.ts';

const READY_TIMEOUT_MS = 2000;
const NO_ANSWER = 'The database does not answer.';
const READ_ONLY = 'The database is read-only.';

export function healthRoutes(pool: pg.Pool): Route[] {
  // Probes share one query, so that a silent database cannot make them use up the pool.
  let asking: Promise<string | null> | undefined;
  const ask = (): Promise<string | null> =>
    (asking ??= whyNotReady(pool).finally(() => (asking = undefined)));

  return [
    { method: 'GET', path: '/healthz', handle: (_, response) => sendText(response, 200, 'ok') },
    {
      method: 'GET',
      path: '/readyz',
      async handle(_, response) {
        const tooLate = once(AbortSignal.timeout(READY_TIMEOUT_MS), 'abort').then(() => NO_ANSWER);
        const reason = await Promise.race([ask(), tooLate]);
        sendText(response, reason ? 503 : 200, reason ?? 'ok');
      },
    },
  ];
}

function whyNotReady(pool: pg.Pool): Promise<string | null> {
  return readServer(pool).then(
    ({ isReadOnly }) => (isReadOnly ? READ_ONLY : null),
    () => NO_ANSWER,
  );
}
