import { channelOf, type SignedIn } from '../caller.ts';
import { InvalidInput } from '../refusal.ts';
import type { Hold } from './hold.ts';

/** Whom a caller buys for: themselves, a partner's named customer, or at the till nobody. */
export function customerIdOf(
  caller: SignedIn,
  reference?: string | null,
): string | null | InvalidInput {
  const channel = channelOf(caller);
  if (channel === 'PARTNER') {
    return reference
      ? `${caller.id}:${reference}`
      : new InvalidInput('customerReference', 'a partner must name its customer');
  }
  if (reference) return new InvalidInput('customerReference', 'is for partners alone');
  return channel === 'TILL' ? null : caller.id;
}

export function customerReferenceOf({ channel, ownerId, customerId }: Hold): string | null {
  return channel === 'PARTNER' && customerId ? customerId.slice(ownerId.length + 1) : null;
}
