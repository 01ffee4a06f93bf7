import { authorize, type Caller } from '../../domain/caller.ts';
import { isId } from '../../domain/ids.ts';
import { notFound, type Refusal } from '../../domain/refusal.ts';
import { ServiceError } from '../../domain/service-error.ts';
import { ifReachable } from '../sales/find-sales.ts';
import { holdsById } from '../sales/records.ts';
import type { Services } from '../services.ts';

/** Long enough to pay, fail, and choose seats again. */
const LIFE_SECONDS = 2 * 60 * 60;

export interface HandOff {
  readonly url: string;
}

/** A link to the hosted checkout. The hold stays its customer's, so caps and queues still apply. */
export async function handOffHold(
  services: Services,
  caller: Caller,
  { holdId }: { holdId: string },
): Promise<HandOff | Refusal> {
  const customer = authorize(caller, 'buy');
  if (customer.role !== 'CUSTOMER' || customer.onlyShowId) {
    throw new ServiceError('FORBIDDEN', "Only a customer's own token can hand off a hold.");
  }
  const [hold] = isId(holdId) ? await holdsById(services.db, [holdId]) : [];
  if (!hold || !(await ifReachable(services, customer, hold))) return notFound('hold');
  const token = await services.siteTokens.issue(customer.id, LIFE_SECONDS, hold.showId);
  // A browser sends a fragment to no server, so the token reaches no log.
  return { url: `${services.publicUrl}/checkout/${hold.id}#${token}` };
}
