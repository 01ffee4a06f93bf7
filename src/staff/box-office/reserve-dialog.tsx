import type { ReactNode } from 'react';
import { accepted, useAction } from '../api.ts';
import { ReserveDocument, type SoldFragment } from '../generated/operations.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { untilAnswered } from './until-answered.ts';

interface Props {
  readonly holdId: string;
  readonly onReserved: (booking: SoldFragment) => Promise<void>;
  readonly onClose: () => void;
}

export function ReserveDialog({ holdId, onReserved, onClose }: Props): ReactNode {
  const reserve = useAction(async (usher, values: FormData) => {
    const contact = {
      name: textOf(values, 'contact.name'),
      phone: textOf(values, 'contact.phone'),
      email: textOf(values, 'contact.email'),
    };
    const input = { holdId, contact, onInvoice: values.has('onInvoice') };
    const booking = accepted(await untilAnswered(() => usher.request(ReserveDocument, { input })));
    onClose();
    await onReserved(booking);
  });
  return (
    <Dialog title="Reserve, to pay later" onClose={onClose}>
      <Form action={reserve} submit="Reserve the seats">
        <Field label="Name" name="contact.name" required />
        <div className="fields">
          <Field label="Phone" name="contact.phone" type="tel" />
          <Field label="Email" name="contact.email" type="email" hint="To send the tickets to." />
        </div>
        <Checkbox label="On invoice: keep the seats and admit them, paid or not" name="onInvoice" />
      </Form>
    </Dialog>
  );
}
