import type { ReactNode } from 'react';
import { formatMoney } from '../format.ts';
import { Notice } from '../ui/notice.tsx';
import type { PurchaseFragment, RefundStatus } from '../generated/shop.ts';
import { useWording } from '../messages.ts';

const WORDS = {
  PAID: 'refundPaid',
  SENDING: 'refundSending',
  PENDING: 'refundPending',
  FAILED: 'refundFailed',
  TO_COLLECT: 'refundToCollect',
  DISPUTED: 'refundDisputed',
} as const satisfies Record<RefundStatus, string>;

export function Refunds({ booking }: { booking: PurchaseFragment }): ReactNode {
  const { refunds, refundedToGiftCards, show } = booking;
  const { messages, locale } = useWording(show.cinema);
  if (refunds.length === 0) return null;
  const hasFailed = refunds.some(({ status }) => status === 'FAILED');
  return (
    <Notice tone={hasFailed ? 'warning' : 'plain'} title={messages.yourRefund}>
      {refunds.map(({ status, total }) => (
        <p key={status}>{messages[WORDS[status]]({ sum: formatMoney(total, locale) })}</p>
      ))}
      {refundedToGiftCards.amount > 0 && (
        <p>{messages.refundToGiftCard({ sum: formatMoney(refundedToGiftCards, locale) })}</p>
      )}
    </Notice>
  );
}

/** Whether Usher is taking or returning money just now, so that the page will soon be out of date. */
export function isMoneyMoving({ refunds, hold, canceledSeats }: PurchaseFragment): boolean {
  const awaitsCapture = hold.payments.some(({ status }) => status === 'AUTHORIZED');
  return (
    refunds.some(({ status }) => status === 'SENDING') ||
    (awaitsCapture && canceledSeats.length > 0)
  );
}
