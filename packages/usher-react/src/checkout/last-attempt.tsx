import type { ReactNode } from 'react';
import type { OrderFragment } from '../generated/shop.ts';
import { Notice } from '../ui/notice.tsx';
import { UntakenPayments } from './untaken-payments.tsx';

/** Why a customer who went to pay is at the checkout again, with their seats still held. */
export function LastAttempt({ hold }: { hold: OrderFragment }): ReactNode {
  const payment = hold.payments.at(-1);
  if (payment?.wasAuthorized) {
    return <UntakenPayments payments={[payment]} locale={hold.show.cinema.locale} />;
  }
  // They came back to change their seats, and know that they have not paid.
  if (!payment || payment.endReason === 'HOLD_CHANGED') return null;
  if (payment.endReason === 'DECLINED') {
    return (
      <Notice tone="danger" title="Your payment was declined">
        <p>
          You have not been charged, and your seats are still held. Try again, or use another card.
        </p>
      </Notice>
    );
  }
  return (
    <Notice tone="warning" title="Your payment wasn’t completed">
      <p>You have not been charged, and your seats are still held.</p>
    </Notice>
  );
}
