import { sum } from '../money.ts';
import {
  disputed,
  refunded,
  total,
  type LedgerEntry,
  type PaymentMethod,
} from '../payments/ledger.ts';
import { added, less } from '../payments/parts.ts';

/** Entries of one kind, method and author, added up. */
export type Movement = Pick<
  LedgerEntry,
  'kind' | 'amount' | 'fee' | 'tax' | 'actorId' | 'actorName'
> & {
  readonly method: PaymentMethod;
  readonly count: number;
  /** Whether they are in gift cards' ledgers, and not in sales'. */
  readonly isOfGiftCard: boolean;
};

export interface CashUpLine {
  /** Null in a line that adds up several. */
  readonly method: PaymentMethod | null;
  readonly seller: string | null;
  readonly paymentCount: number;
  readonly taken: number;
  /** Includes what banks took back in disputes. */
  readonly refunded: number;
  /** Taken less refunded, with the fees and the tax within that. */
  readonly balance: number;
  readonly fees: number;
  readonly tax: number;
}

export interface CashUp {
  readonly total: CashUpLine;
  readonly byMethod: CashUpLine[];
  readonly bySeller: CashUpLine[];
  readonly bySellerAndMethod: CashUpLine[];
  /** The worth of complimentary tickets, less those taken back. No other figure includes it. */
  readonly complimentary: number;
  /** The part of `total` that bought gift cards. */
  readonly giftCardsSold: CashUpLine;
  /** Tickets that gift cards paid for. No money came in, so no other figure includes it. */
  readonly giftCardsSpent: CashUpLine;
}

const METHODS: readonly PaymentMethod[] = ['CASH', 'CARD', 'ONLINE', 'EXTERNAL'];

export function cashUpOf(movements: readonly Movement[]): CashUp {
  const money = movements.filter(({ method }) => METHODS.includes(method));
  const sold = money.filter(({ isOfGiftCard }) => isOfGiftCard);
  const spent = movements.filter((own) => own.method === 'GIFT_CARD' && !own.isOfGiftCard);
  const free = movements.filter(({ method }) => method === 'COMPLIMENTARY');
  const sellers = [...new Set(money.map(({ actorId }) => actorId))]
    .map((id) => money.filter(({ actorId }) => actorId === id))
    .map((own) => ({ own, seller: sellerOf(own) }))
    .sort((a, b) => a.seller.localeCompare(b.seller));
  return {
    total: addUp(money, null, null),
    byMethod: byMethod(money, null),
    bySeller: sellers.map(({ own, seller }) => addUp(own, null, seller)),
    bySellerAndMethod: sellers.flatMap(({ own, seller }) => byMethod(own, seller)),
    complimentary: addUp(free, null, null).balance,
    giftCardsSold: addUp(sold, null, null),
    giftCardsSpent: addUp(spent, 'GIFT_CARD', null),
  };
}

/** An approved entry adds the manager to the cashier's name, so the plain name sorts first. */
function sellerOf(own: readonly Movement[]): string {
  return own.flatMap(({ actorName }) => actorName ?? []).sort()[0] ?? 'Online';
}

function byMethod(movements: readonly Movement[], seller: string | null): CashUpLine[] {
  return METHODS.flatMap((method) => {
    const own = movements.filter((movement) => movement.method === method);
    return own.length > 0 ? addUp(own, method, seller) : [];
  });
}

function addUp(
  movements: readonly Movement[],
  method: PaymentMethod | null,
  seller: string | null,
): CashUpLine {
  const [taken, back] = [
    total(movements, 'PAYMENT'),
    added([refunded(movements), disputed(movements)]),
  ];
  const { amount: balance, fee: fees, tax } = less(taken, back);
  const paymentCount = sum(movements, ({ kind, count }) => (kind === 'PAYMENT' ? count : 0));
  const amounts = { taken: taken.amount, refunded: back.amount, balance, fees, tax };
  return { method, seller, paymentCount, ...amounts };
}

/** The cash that should be in a cinema's drawers, beside what was found there. */
export interface Drawer {
  readonly float: number;
  readonly counted: number | null;
  readonly expected: number;
  /** Negative when cash is missing. */
  readonly difference: number | null;
}

export function drawerOf(
  cashUp: CashUp,
  { float, counted }: Pick<Drawer, 'float' | 'counted'>,
): Drawer {
  const expected = float + (cashUp.byMethod.find(({ method }) => method === 'CASH')?.balance ?? 0);
  return { float, counted, expected, difference: counted === null ? null : counted - expected };
}
