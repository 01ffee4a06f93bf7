import { addMinutes } from '../../domain/clock.ts';
import { Refusal } from '../../domain/refusal.ts';
import { countAttempt } from '../people/sql/count-attempt.ts';
import type { Services } from '../services.ts';

const WINDOW_MINUTES = 15;
/** A network or a key may have many customers behind it. */
export const MAX_WRONG_TRIES = { customer: 10, shared: 100 };

/**
 * Counts a try at a code of any kind, in the database and so across nodes. Past a limit, a right
 * code gets the same refusal as a wrong one, so that further guesses teach nothing.
 */
export async function whyTooManyTries(
  services: Services,
  { isWrong }: { readonly isWrong: boolean },
): Promise<Refusal | null> {
  const { db, clock } = services;
  const now = clock.now();
  const refusal = new Refusal('TOO_MANY_ATTEMPTS', { secret: 'code' });
  const limits = limitsOf(services);
  if (!isWrong) {
    const reached = limits.map(({ subject, most }) => ({ subject, count: { gte: most } }));
    const where = { OR: reached, forgottenAt: { gt: now } };
    return (await db.signInAttempts.count({ where })) > 0 ? refusal : null;
  }
  await db.signInAttempts.deleteMany({ where: { forgottenAt: { lte: now } } });
  // The customer comes first, so that one who is refused uses none of their neighbours' tries.
  for (const { subject, most } of limits) {
    if ((await countAttempt(db, subject, addMinutes(now, WINDOW_MINUTES))) > most) return refusal;
  }
  return null;
}

function limitsOf({ actor, network }: Services): { subject: string; most: number }[] {
  const { customer, shared } = MAX_WRONG_TRIES;
  if (actor && actor.role !== 'CUSTOMER') return [{ subject: `code:${actor.id}`, most: shared }];
  return [
    ...(actor ? [{ subject: `code:${actor.id}`, most: customer }] : []),
    ...(network ? [{ subject: `code-from:${network}`, most: shared }] : []),
  ];
}
