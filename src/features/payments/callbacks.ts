import { holdIdOf, isId } from '../../domain/ids.ts';
import { isRecorded } from '../../domain/payments/provider-refunds.ts';
import type { ReportedRefund } from '../../domain/payments/report.ts';
import { settlePurchase } from '../gift-cards/settle-purchase.ts';
import type { Services } from '../services.ts';
import { findPayment } from './find-payments.ts';
import { reconcile } from './reconcile.ts';
import { entriesByHoldId } from './records.ts';

/** What a provider's callback is about. It only decides whether the provider is worth asking. */
export type Callback =
  /** `checkout`: the customer has paid, or the page has shut. `money`: anything else. */
  | { readonly about: 'checkout' | 'money'; readonly paymentId: string }
  | { readonly about: 'ownRefund'; readonly refund: ReportedRefund };

/** Reconciles the payment or gift card purchase that a callback names. One that is not Usher's is ignored. */
export async function receiveCallback(services: Services, callback: Callback): Promise<void> {
  const paymentId =
    callback.about === 'ownRefund'
      ? await paymentIdIfNews(services, callback.refund)
      : callback.paymentId;
  if (!paymentId || !isId(paymentId)) return;
  const payment = await findPayment(services, paymentId);
  if (!payment) return settlePurchase(services, paymentId);
  const isCheckoutOver = payment.status === 'AUTHORIZED' || payment.settledAt !== null;
  if (callback.about === 'checkout' && isCheckoutOver) return;
  await reconcile(services, payment, { isUrgent: payment.status === 'PENDING' });
}

/** The refund's payment, or null if the ledger already has this news, as it usually does. */
async function paymentIdIfNews({ db }: Services, refund: ReportedRefund): Promise<string | null> {
  const { dueId } = refund;
  const ledger = dueId && isId(dueId) ? await entriesByHoldId(db, [holdIdOf(dueId)]) : [];
  if (isRecorded(ledger, refund)) return null;
  return ledger.find(({ id }) => id === dueId)?.paymentId ?? null;
}
