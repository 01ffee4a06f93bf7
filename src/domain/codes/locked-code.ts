import { sum } from '../money.ts';
import type { Booking } from '../sales/booking.ts';
import type { Hold } from '../sales/hold.ts';
import type { AppliedCode, Discount, DiscountCode } from './discount.ts';
import { emailKeyOf, useOf, type DiscountUse } from './use.ts';

/** Asks for a discount's lock, and for what is known of one of its codes and one customer. */
export interface CodeLock extends Pick<DiscountUse, 'codeKey' | 'customerId' | 'emailKey'> {
  readonly kind: 'Discount';
  readonly id: string;
}

export interface Tally {
  readonly orders: number;
  readonly tickets: number;
}

/**
 * A discount under its lock. No use of it can begin or grow elsewhere meanwhile. One can still end,
 * since giving back takes no lock, so these figures may be too high but never too low.
 */
export interface LockedCode {
  readonly lock: CodeLock;
  readonly discount: Discount;
  /** Undefined if a member's number has been removed since it was typed. */
  readonly code: DiscountCode | undefined;
  /** The batch's shows. Their loaded holds are counted as they stand now, and left out below. */
  readonly shows: readonly {
    readonly holds: ReadonlyMap<string, Hold>;
    readonly bookings: ReadonlyMap<string, Booking>;
  }[];
  /** All of the other live uses. They are counted only if the discount has a limit on them. */
  readonly storedTally: Tally;
  /** Those of them that a limit for this code or this customer may need. */
  readonly storedUses: readonly DiscountUse[];
}

/** What others have used of a discount, as seen by one hold. */
export interface Usage {
  readonly inAll: Tally;
  readonly ofCode: Tally;
  readonly ofCustomer: Tally;
  readonly ofCustomerInShow: Tally;
}

export function lockOf(
  { discountId, key }: Pick<AppliedCode, 'discountId' | 'key'>,
  buyer: Pick<Hold, 'customerId' | 'contactEmail'>,
): CodeLock {
  const { customerId } = buyer;
  return {
    kind: 'Discount',
    id: discountId,
    codeKey: key,
    customerId,
    emailKey: emailKeyOf(buyer),
  };
}

export function usageBeside(hold: Pick<Hold, 'id' | 'showId'>, locked: LockedCode): Usage {
  const { lock, storedTally, storedUses, shows } = locked;
  const loadedUses = shows
    .flatMap(({ holds, bookings }) =>
      [...holds.values()].flatMap((other) => useOf(other, bookings.get(other.id)) ?? []),
    )
    .filter((use) => use.discountId === lock.id && use.tickets > 0 && use.holdId !== hold.id);
  const uses = [...storedUses, ...loadedUses];
  const ofCustomer = uses.filter((use) => isSameCustomer(locked, use));
  return {
    inAll: tallyOf(loadedUses, storedTally),
    ofCode: tallyOf(uses.filter((use) => use.codeKey === lock.codeKey)),
    ofCustomer: tallyOf(ofCustomer),
    ofCustomerInShow: tallyOf(ofCustomer.filter((use) => use.showId === hold.showId)),
  };
}

/** A member, even one who has left, is known by their number, and anyone else by id or email address. */
function isSameCustomer({ lock, code }: LockedCode, use: DiscountUse): boolean {
  if (!code || code.kind === 'MEMBER') return use.codeKey === lock.codeKey;
  return (
    (lock.customerId !== null && use.customerId === lock.customerId) ||
    (lock.emailKey !== null && use.emailKey === lock.emailKey)
  );
}

function tallyOf(uses: readonly DiscountUse[], more: Tally = { orders: 0, tickets: 0 }): Tally {
  return {
    orders: more.orders + uses.length,
    tickets: more.tickets + sum(uses, ({ tickets }) => tickets),
  };
}
