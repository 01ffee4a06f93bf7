import { type ReactNode, useState } from 'react';
import { formatMoney, newIdempotencyKey } from 'usher-react';
import { perform, useAction } from '../api.ts';
import { METHOD_NAMES } from '../box-office/pay-buttons.tsx';
import {
  IssueGiftCardDocument,
  type NewGiftCardFragment,
  type PaymentMethod,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { Form, numberOf, textOf } from '../ui/form.tsx';
import { minorUnitsOf, moneyInput } from '../ui/money-input.ts';
import './gift-cards.css';

interface Props {
  readonly onSold: (card: NewGiftCardFragment) => void;
  readonly onClose: () => void;
}

export function SellDialog({ onSold, onClose }: Props): ReactNode {
  const { id: cinemaId, currency } = useStaff().cinema;
  const [idempotencyKey] = useState(newIdempotencyKey);
  const sell = useAction(async (usher, values: FormData) => {
    const input = {
      cinemaId,
      amount: minorUnitsOf(numberOf(values, 'amount'), currency),
      tenders: [{ method: methodOf(values) }],
      contact: { name: textOf(values, 'contact.name'), email: textOf(values, 'contact.email') },
      idempotencyKey,
    };
    onSold(await perform(usher, IssueGiftCardDocument, input));
  });
  return (
    <Dialog title="Sell a gift card" onClose={onClose}>
      <Form action={sell} submit="Sell">
        <Field label="Amount" name="amount" required {...moneyInput(currency)} />
        <MethodChoice label="Paid by" />
        <Field
          label="For"
          name="contact.name"
          hint="A name lets you find the card if it is lost."
        />
        <Field label="Email" name="contact.email" type="email" hint="The code is sent here too." />
      </Form>
    </Dialog>
  );
}

export function MethodChoice({ label }: { label: string }): ReactNode {
  return (
    <Select label={label} name="method">
      {(['CASH', 'CARD', 'EXTERNAL', 'COMPLIMENTARY'] as const).map((method) => (
        <option key={method} value={method}>
          {METHOD_NAMES[method]}
        </option>
      ))}
    </Select>
  );
}

export function methodOf(values: FormData): PaymentMethod {
  return textOf(values, 'method') as PaymentMethod;
}

export function NewCardDialog(props: {
  card: NewGiftCardFragment;
  onClose: () => void;
}): ReactNode {
  const { code, balance, recipientEmail } = props.card;
  const { locale } = useStaff().cinema;
  return (
    <Dialog title={`Gift card for ${formatMoney(balance, locale)}`} onClose={props.onClose}>
      <p className="gift-code">{code}</p>
      <p>
        Write this code on the card now, since it is not shown again.
        {recipientEmail && ` It is also on its way to ${recipientEmail}.`}
      </p>
    </Dialog>
  );
}
