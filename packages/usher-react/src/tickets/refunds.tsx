import type { ReactNode } from 'react';
import { formatMoney } from '../format.ts';
import { Notice } from '../ui/notice.tsx';
import type { PurchaseFragment, RefundStatus } from '../generated/shop.ts';

const onItsWay = (sum: string): string => `A refund of ${sum} is on its way to your card.`;

const WORDS: Record<RefundStatus, (sum: string) => string> = {
  PAID: (sum) => `We’ve refunded ${sum}.`,
  SENDING: onItsWay,
  PENDING: (sum) => `${onItsWay(sum)} It is taking longer than usual, and may be some days.`,
  FAILED: (sum) =>
    `We couldn’t send ${sum} back to your card. Please contact the box office, who will pay it in another way.`,
  TO_COLLECT: (sum) => `A refund of ${sum} is due to you. Please ask where you paid.`,
  DISPUTED: (sum) => `Your bank has taken ${sum} back for you, so we won’t refund it as well.`,
};

export function Refunds({ booking: { refunds, show } }: { booking: PurchaseFragment }): ReactNode {
  if (refunds.length === 0) return null;
  const hasFailed = refunds.some(({ status }) => status === 'FAILED');
  return (
    <Notice tone={hasFailed ? 'warning' : 'plain'} title="Your refund">
      {refunds.map(({ status, total }) => (
        <p key={status}>{WORDS[status](formatMoney(total, show.cinema.locale))}</p>
      ))}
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
