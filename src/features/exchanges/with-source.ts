import type { SignedIn } from '../../domain/caller.ts';
import { missingSourceOf } from '../../domain/exchanges/finish-exchange.ts';
import { showIdOf } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import { unchanged } from '../../domain/writer/decision.ts';
import { onHold } from '../sales/holds.ts';
import type { Services } from '../services.ts';
import type { Command } from '../writer/command.ts';

/**
 * Runs a command on one hold. If that turns out to be an exchange's, the command runs again with
 * the booking that it replaces, so an ordinary sale pays for no lookup.
 */
export async function submitWithSource<T>(
  { writer }: Services,
  actor: SignedIn,
  holdId: string,
  decide: Command<T>['decide'],
): Promise<T | Refusal> {
  const first = await writer.submit<{ result: T } | { sourceId: string }>({
    ...onHold(holdId),
    actor,
    decide(locked) {
      const sourceId = missingSourceOf([locked], holdId);
      if (sourceId) return unchanged({ sourceId });
      const decision = decide(locked);
      if (decision instanceof Refusal) return decision;
      return { ...decision, result: { result: decision.result } };
    },
  });
  if (first instanceof Refusal) return first;
  if ('result' in first) return first.result;
  const holdIds = [holdId, first.sourceId];
  const showIds = [...new Set(holdIds.map(showIdOf))];
  return writer.submit({ showIds, subject: 'hold', holdIds, actor, decide });
}
