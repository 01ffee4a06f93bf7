import { type ReactNode, useState } from 'react';
import { formatMoney, newIdempotencyKey } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { accepted, Problem, useAction } from '../api.ts';
import {
  CancelBookingDocument,
  type DossierFragment,
  RefundBookingDocument,
  SendTicketsDocument,
  SetContactDocument,
} from '../generated/operations.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Field } from '../ui/fields.tsx';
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
    accepted(
      await usher.request(SetContactDocument, { input: { holdId: booking.hold.id, email } }),
    );
    const input = { bookingId: booking.id, idempotencyKey };
    accepted(await usher.request(SendTicketsDocument, { input }));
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
          <Field
            label="Email"
            name="email"
            type="email"
            required
            defaultValue={booking.contact.email ?? ''}
            hint="A new address replaces the booking’s."
          />
        </Form>
      )}
    </Dialog>
  );
}

export function CancelDialog({ booking, onClose }: Props): ReactNode {
  const isPaid = booking.amountDue.amount === 0;
  const cancel = useAction(async (usher, values: FormData) => {
    const seats = values.getAll('seats') as string[];
    if (seats.length === 0) throw new Problem('Tick the seats to cancel.');
    const refund = !isPaid || values.has('refund');
    const input = { bookingId: booking.id, seats, refund, reason: textOf(values, 'reason') };
    accepted(await usher.request(CancelBookingDocument, { input }));
    onClose();
  });
  return (
    <Dialog title="Cancel seats" onClose={onClose}>
      <Form action={cancel} submit="Cancel these seats" tone="danger">
        <fieldset>
          <legend>Untick any that the customer keeps</legend>
          {booking.seats.map(({ label, ticketType, price }) => (
            <Checkbox
              key={label}
              label={`${label} · ${ticketType.name} · ${formatMoney(price, booking.show.cinema.locale)}`}
              name="seats"
              value={label}
              defaultChecked
            />
          ))}
        </fieldset>
        <Field label="Reason" name="reason" hint="Only staff see it." />
        {isPaid && <Checkbox label="Refund what was paid for them" name="refund" defaultChecked />}
      </Form>
    </Dialog>
  );
}

export function RefundDialog({ booking, onClose }: Props): ReactNode {
  const { currency } = booking.total;
  const [idempotencyKey] = useState(newIdempotencyKey);
  const refund = useAction(async (usher, values: FormData) => {
    const amount = minorUnitsOf(numberOf(values, 'amount'), currency);
    if (amount === 0) throw new Problem('Must be more than nothing', 'amount');
    const reason = textOf(values, 'reason') ?? '';
    const input = { bookingId: booking.id, amount, reason, idempotencyKey };
    const answer = await usher.request(RefundBookingDocument, { input });
    // Reworded here, since the API's message gives the amount in minor units.
    if ('code' in answer.result && answer.result.code === 'REFUND_TOO_LARGE') {
      throw new Problem('That is more than is left to refund', 'amount');
    }
    accepted(answer);
    onClose();
  });
  return (
    <Dialog title="Refund, and keep the seats" onClose={onClose}>
      <Form action={refund} submit="Make the refund">
        <div className="fields">
          <Field label={`Amount (${currency})`} name="amount" required {...moneyInput(currency)} />
          <Field label="Reason" name="reason" required hint="Only staff see it." />
        </div>
      </Form>
    </Dialog>
  );
}
