import type { ReactNode } from 'react';
import { formatMoney } from '../format.ts';
import { Notice } from '../ui/notice.tsx';
import type { AttemptFragment, PaymentEndReason } from '../generated/shop.ts';
import { useWording } from '../messages.ts';

interface Props {
  readonly payments: readonly AttemptFragment[];
  readonly locale: string | undefined;
}

/** Payments that the customer made and Usher let go. Their bank may show them, but never a refund. */
export function UntakenPayments({ payments, locale }: Props): ReactNode {
  const { messages } = useWording();
  const why: Partial<Record<PaymentEndReason, string>> = {
    BOOKING_CANCELED: messages.notTakenAsCanceled,
    ALREADY_PAID: messages.notTakenAsPaid,
    HOLD_CHANGED: messages.notTakenAsChanged,
    HOLD_EXPIRED: messages.notTakenAsExpired,
    HOLD_RELEASED: messages.notTakenAsReleased,
  };
  return payments.map(
    ({ id, status, endReason, wasAuthorized, total }) =>
      wasAuthorized &&
      endReason &&
      (status === 'VOIDED' || status === 'FAILED') && (
        <Notice key={id} title={messages.notTaken({ total: formatMoney(total, locale) })}>
          <p>
            {why[endReason]} {messages.notTakenHelp}
          </p>
        </Notice>
      ),
  );
}
