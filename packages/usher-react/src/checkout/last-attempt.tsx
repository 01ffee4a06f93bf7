import type { ReactNode } from 'react';
import type { OrderFragment } from '../generated/shop.ts';
import { Notice } from '../ui/notice.tsx';
import { useWording } from '../messages.ts';
import { UntakenPayments } from './untaken-payments.tsx';

/** Why a customer who went to pay is at the checkout again, with their seats still held. */
export function LastAttempt({ hold }: { hold: OrderFragment }): ReactNode {
  const { messages, locale } = useWording(hold.show.cinema);
  const payment = hold.payments.at(-1);
  if (payment?.wasAuthorized) {
    return <UntakenPayments payments={[payment]} locale={locale} />;
  }
  // They came back to change their seats, and know that they have not paid.
  if (!payment || payment.endReason === 'HOLD_CHANGED') return null;
  if (payment.endReason === 'DECLINED') {
    return (
      <Notice tone="danger" title={messages.declined}>
        <p>{messages.declinedHelp}</p>
      </Notice>
    );
  }
  return (
    <Notice tone="warning" title={messages.notCompleted}>
      <p>{messages.notCompletedHelp}</p>
    </Notice>
  );
}
