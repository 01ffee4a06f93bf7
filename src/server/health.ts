import { once } from 'node:events';
import type pg from 'pg';
import { type Route, sendText } from './routes.ts';

const READY_TIMEOUT_MS = 2000;

export function healthRoutes(pool: pg.Pool): Route[] {
  // Probes share one query, so that a silent database cannot make them use up the pool.
  let asking: Promise<boolean> | undefined;
  const databaseAnswers = (): Promise<boolean> =>
    (asking ??= ask(pool).finally(() => (asking = undefined)));

  return [
    { method: 'GET', path: '/healthz', handle: (_, response) => sendText(response, 200, 'ok') },
    {
      method: 'GET',
      path: '/readyz',
      async handle(_, response) {
        const tooLate = once(AbortSignal.timeout(READY_TIMEOUT_MS), 'abort').then(() => false);
        if (await Promise.race([databaseAnswers(), tooLate])) sendText(response, 200, 'ok');
        else sendText(response, 503, 'The database does not answer.');
      },
    },
  ];
}

function ask(pool: pg.Pool): Promise<boolean> {
  return pool.query('SELECT 1').then(
    () => true,
    () => false,
  );
}
