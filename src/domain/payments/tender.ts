import { channelOf, type SignedIn } from '../caller.ts';
import { sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import { amountToPay, type Hold } from '../sales/hold.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import type { OpenLedger } from './open-ledger.ts';
import { ofKind, type PaymentMethod } from './ledger.ts';
import { split, type Parts } from './parts.ts';

/** What staff or a partner say that they were paid. With neither field, they took nothing. */
export interface Tendered {
  readonly paymentReference?: string | null;
  readonly tenders?:
    | readonly {
        readonly method: PaymentMethod;
        /** The rest of the total, unless given. */
        readonly amount?: number | null;
        readonly reference?: string | null;
      }[]
    | null;
}

interface Tender {
  readonly method: PaymentMethod;
  readonly amount: number;
  readonly reference: string | null;
}

/** Records the tenders, which must come to `price`. */
export function takeTenders(
  ledger: OpenLedger,
  caller: SignedIn,
  price: Parts,
  tendered: Tendered,
): Refusal | null {
  const tenders = tendersFor(price.amount, tendered);
  if (tenders instanceof Refusal) return tenders;
  for (const { method, reference, ...parts } of split(price, tenders)) {
    ledger.record('PAYMENT', parts, { method, reference, channel: channelOf(caller) });
  }
  return null;
}

/** Each tender with its amount, if they come to `total`. */
export function tendersFor(total: number, tendered: Tendered): Tender[] | Refusal {
  const tenders = tendersOf(total, tendered);
  const taken = sum(tenders, ({ amount }) => amount);
  if (taken === total) return tenders;
  return tendered.tenders
    ? new Refusal('TENDERS_DO_NOT_ADD_UP', { tendered: taken, total })
    : new Refusal('PAYMENT_REQUIRED');
}

/** Whether a booked hold was paid for in just this way. If not, the till must not keep the money. */
export function wasPaidWith(locked: LockedShow, hold: Hold, tendered: Tendered): boolean {
  const payments = ofKind(locked.ledgers.get(hold.id) ?? [], 'PAYMENT');
  const recorded = payments.filter(({ giftCardId }) => !giftCardId);
  const tenders = tendersOf(amountToPay(hold), tendered);
  return (
    recorded.length === tenders.length &&
    tenders.every(({ method, amount, reference }, i) => {
      const entry = recorded[i];
      return entry?.method === method && entry.amount === amount && entry.reference === reference;
    })
  );
}

function tendersOf(total: number, { tenders, paymentReference = null }: Tendered): Tender[] {
  const given: Tendered['tenders'] = tenders ?? (paymentReference ? [{ method: 'EXTERNAL' }] : []);
  const rest = total - sum(given, ({ amount }) => amount ?? 0);
  return given
    .map(({ method, amount, reference }) => ({
      method,
      amount: amount ?? rest,
      reference: reference ?? paymentReference,
    }))
    .filter(({ amount }) => amount > 0);
}
