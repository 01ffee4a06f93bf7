import type { ReactNode } from 'react';
import { formatMoney, type Hold } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { perform, useAction } from '../api.ts';
import {
  ReserveDocument,
  type SoldFragment,
  type TillShowFragment,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, EmailField, Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';

interface Props {
  readonly show: TillShowFragment;
  readonly hold: Hold;
  readonly onReserved: (booking: SoldFragment) => void;
  readonly onClose: () => void;
}

export function ReserveDialog({ show, hold, onReserved, onClose }: Props): ReactNode {
  const { now } = useStaff();
  const { locale, reservationCutoffMinutes: cutoff } = show.cinema;
  const minutesLeft = (Date.parse(show.startsAt) - Date.parse(now)) / 60_000;
  const isTooLate = minutesLeft <= cutoff && hold.total.amount > 0;
  const reserve = useAction(async (usher, values: FormData) => {
    const contact = {
      name: textOf(values, 'contact.name'),
      phone: textOf(values, 'contact.phone'),
      email: textOf(values, 'contact.email'),
      language: locale,
    };
    const shown = { expectedTotal: hold.total.amount, expectedStartsAt: show.startsAt };
    const input = { holdId: hold.id, contact, onInvoice: values.has('onInvoice'), ...shown };
    onReserved(await perform(usher, ReserveDocument, input));
  });
  return (
    <Dialog title={`Reserve, to pay ${formatMoney(hold.total, locale)} later`} onClose={onClose}>
      {isTooLate && (
        <Notice
          tone="warning"
          title={`Reservations close ${count(cutoff, 'minute')} before the show.`}
        >
          <p>Take payment now, or put the seats on invoice.</p>
        </Notice>
      )}
      <Form action={reserve} submit="Reserve the seats">
        <Field label="Name" name="contact.name" required />
        <div className="fields">
          <Field label="Phone" name="contact.phone" type="tel" />
          <EmailField name="contact.email" hint="To send the tickets to." />
        </div>
        <Checkbox
          label="On invoice: keep the seats and admit them, paid or not"
          name="onInvoice"
          required={isTooLate}
        />
      </Form>
    </Dialog>
  );
}
