import type { ReactNode } from 'react';
import { formatMoney } from '../format.ts';
import { Notice } from '../ui/notice.tsx';
import type { AttemptFragment, PaymentEndReason } from '../generated/shop.ts';

const WHY: Partial<Record<PaymentEndReason, string>> = {
  BOOKING_CANCELED: 'The booking was cancelled before we took the money.',
  ALREADY_PAID: 'These seats had been paid for already.',
  HOLD_CHANGED: 'Your seats or their price changed while you were paying.',
  HOLD_EXPIRED: 'It reached us after your time had run out.',
  HOLD_RELEASED: 'It reached us after the seats had been given up.',
};

interface Props {
  readonly payments: readonly AttemptFragment[];
  readonly locale: string;
}

/** Payments that the customer made and Usher let go. Their bank may show them, but never a refund. */
export function UntakenPayments({ payments, locale }: Props): ReactNode {
  return payments.map(
    ({ id, status, endReason, wasAuthorized, total }) =>
      wasAuthorized &&
      endReason &&
      (status === 'VOIDED' || status === 'FAILED') && (
        <Notice key={id} title={`Your payment of ${formatMoney(total, locale)} was not taken`}>
          <p>
            {WHY[endReason]} Your bank may show it as pending for some days. It will then disappear,
            so there is nothing to refund.
          </p>
        </Notice>
      ),
  );
}
