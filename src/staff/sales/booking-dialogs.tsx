import { type ReactNode, useState } from 'react';
import { formatMoney, type Money, newIdempotencyKey } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { perform, Problem, useAction } from '../api.ts';
import {
  type DossierFragment,
  RefundBookingDocument,
  SendTicketsDocument,
  SetContactDocument,
} from '../generated/operations.ts';
import { Dialog } from '../ui/dialog.tsx';
import { EmailField, Field } from '../ui/fields.tsx';
import { Form, numberOf, textOf } from '../ui/form.tsx';
import { minorUnitsOf, moneyInput } from '../ui/money-input.ts';

interface Props {
  readonly booking: DossierFragment;
  readonly onClose: () => void;
}

export function SendDialog({ booking, onClose }: Props): ReactNode {
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [sentTo, setSentTo] = useState<string | null>(null);
  const send = useAction(async (usher, values: FormData) => {
    const email = textOf(values, 'email');
    await perform(usher, SetContactDocument, { holdId: booking.hold.id, email });
    await perform(usher, SendTicketsDocument, { bookingId: booking.id, idempotencyKey });
    setSentTo(email);
  });
  return (
    <Dialog title="Send the tickets again" onClose={onClose}>
      {sentTo ? (
        <>
          <Notice title={`They are on their way to ${sentTo}.`} />
          <button className="button" autoFocus onClick={onClose}>
            Done
          </button>
        </>
      ) : (
        <Form action={send} submit="Send">
          <EmailField
            name="email"
            required
            defaultValue={booking.contact.email ?? ''}
            hint="A new address replaces the booking’s."
          />
        </Form>
      )}
    </Dialog>
  );
}

export function RefundDialog({ booking, onClose }: Props): ReactNode {
  const { currency } = booking.total;
  const [idempotencyKey] = useState(newIdempotencyKey);
  // The booking is read again every few seconds. A colleague's refund must still stop this one once.
  const [leftAtFirst, setLeftAtFirst] = useState<Money | null>(booking.refundable);
  const left = leftAtFirst ?? booking.refundable;
  const refund = useAction(async (usher, values: FormData) => {
    const amount = minorUnitsOf(numberOf(values, 'amount'), currency);
    if (amount === 0) throw new Problem('Must be more than nothing', 'amount');
    if (amount > left.amount) throw new Problem('That is more than is left to refund', 'amount');
    const reason = textOf(values, 'reason') ?? '';
    const input = {
      bookingId: booking.id,
      amount,
      reason,
      expectedTotal: left.amount,
      idempotencyKey,
    };
    await perform(usher, RefundBookingDocument, input, {
      TOTAL_CHANGED:
        'Nothing was refunded: somebody has just changed this booking. Check what is left.',
    }).catch((error: unknown) => {
      if (error instanceof Problem) setLeftAtFirst(null);
      throw error;
    });
    onClose();
  });
  return (
    <Dialog title="Refund, and keep the seats" onClose={onClose}>
      <Form action={refund} submit="Make the refund">
        <p>{formatMoney(left, booking.show.cinema.locale)} is left to refund.</p>
        <div className="fields">
          <Field label={`Amount (${currency})`} name="amount" required {...moneyInput(currency)} />
          <Field label="Reason" name="reason" required hint="Only staff see it." />
        </div>
      </Form>
    </Dialog>
  );
}
