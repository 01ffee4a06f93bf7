import type { SetupProblem, SetupTask } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { sharedStatement } from '../common/coalesce.ts';
import type { Services } from '../services.ts';

const deleteProblems = sharedStatement(async (db, tasks: SetupTask[]) => {
  const rows = await db.$queryRaw<{ task: SetupTask }[]>`
    DELETE FROM "SetupProblem" WHERE task::text = ANY(${tasks}::text[]) RETURNING task::text`;
  return new Set(rows.map(({ task }) => task));
});

/**
 * Tells the log, the metrics and the managers that another service refuses a task until somebody
 * mends Usher's set-up. Every cinema's managers see `cause`, so it must name no secret or customer.
 */
export async function reportSetupProblem(
  { db, clock, log, metrics }: Pick<Services, 'db' | 'clock' | 'log' | 'metrics'>,
  task: SetupTask,
  cause: string,
): Promise<void> {
  log.error({ task, cause }, 'A set-up problem is stopping a task');
  metrics.setupErrors.inc({ task });
  const seen = { cause, lastSeenAt: clock.now() };
  await db.setupProblem.upsert({
    where: { task },
    create: { task, since: seen.lastSeenAt, ...seen },
    update: seen,
  });
}

/** Call it whenever the task works, since another node may have reported the problem. */
export async function clearSetupProblem(
  { db, log }: Pick<Services, 'db' | 'log'>,
  task: SetupTask,
): Promise<void> {
  const cleared = await deleteProblems(db, task);
  // Taken out of the shared answer, so that only one caller logs it.
  if (cleared.delete(task)) log.info({ task }, 'A set-up problem is over');
}

export function listSetupProblems({ db }: Services, caller: Caller): Promise<SetupProblem[]> {
  authorize(caller, 'manage');
  return db.setupProblem.findMany({ orderBy: [{ since: 'asc' }, { task: 'asc' }] });
}
