import { channelOf, type Channel, type SignedIn } from '../caller.ts';
import { InvalidInput } from '../refusal.ts';

/** Whom a sale is for. Both fields are null at the till, where customers are anonymous. */
interface Customer {
  /**
   * The same in all of one customer's sales, in any show, so seat caps and waiting rooms count by
   * it. It is only ever compared: nothing may be read out of it.
   */
  readonly customerId: string | null;
  /** A partner's own name for its customer. */
  readonly customerReference: string | null;
}

/** Who makes a sale, and for whom. */
export interface Buyer extends Customer {
  readonly channel: Channel;
  /** The caller who may reach the sale. */
  readonly ownerId: string;
}

/** A guest or a signed-in customer buys for themselves, a partner for a customer that it names. */
export function buyerOf(caller: SignedIn, reference?: string | null): Buyer | InvalidInput {
  const channel = channelOf(caller);
  const ownerId = caller.id;
  if (channel === 'PARTNER') {
    return reference
      ? { channel, ownerId, customerId: `${ownerId}:${reference}`, customerReference: reference }
      : new InvalidInput('customerReference', 'a partner must name its customer');
  }
  if (reference) return new InvalidInput('customerReference', 'is for partners alone');
  const customerId = channel === 'TILL' ? null : ownerId;
  return { channel, ownerId, customerId, customerReference: null };
}
