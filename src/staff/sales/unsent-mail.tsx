import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.tsx';
import type { DossierFragment as Booking, MailKind } from '../generated/operations.ts';

const SUBJECTS: Record<MailKind, string> = {
  CONFIRMATION: 'with the tickets',
  EXCHANGE: 'with the new tickets',
  CANCELLATION: 'about the cancellation',
  MESSAGE: 'with the manager’s message',
  REFUND: 'about the refund',
  SHOW_MOVED: 'about the new time',
  PAYMENT_NOT_TAKEN: 'about the payment that was not taken',
};

/** What the customer has not heard, and the mail server's reason. */
export function UnsentMail({ booking }: { booking: Booking }): ReactNode {
  return booking.mail
    .filter(({ status }) => status !== 'SENT')
    .map(({ id, kind, status, error }) => (
      <Notice
        key={id}
        tone="warning"
        title={`The mail ${SUBJECTS[kind]} ${status === 'FAILED' ? 'was not delivered' : 'has not gone yet'}`}
      >
        <p>{error}</p>
      </Notice>
    ));
}
