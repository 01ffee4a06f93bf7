import { type ReactNode, useState } from 'react';
import { formatMoney, newIdempotencyKey } from 'usher-react';
import { perform, useAction } from '../api.ts';
import { PayButtons } from '../box-office/pay-buttons.tsx';
import { Receipt } from '../box-office/receipt.tsx';
import {
  AddCallerDocument,
  type EntryFragment,
  type OfferFragment,
  type PaymentMethod,
  RemoveEntryDocument,
  SellDocument,
  type SoldFragment,
  type TillShowFragment,
} from '../generated/operations.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Field } from '../ui/fields.tsx';
import { Form, numberOf, textOf } from '../ui/form.tsx';
import { seatList } from '../ui/seat-names.ts';
import { nameOf } from './party.ts';

interface Props {
  readonly show: TillShowFragment;
  readonly entry: EntryFragment;
  readonly onClose: () => void;
}

export function AddCallerDialog({ show, onClose }: Omit<Props, 'entry'>): ReactNode {
  // One key for the dialog, so that pressing again after no answer cannot add the caller twice.
  const [idempotencyKey] = useState(newIdempotencyKey);
  const add = useAction(async (usher, values: FormData) => {
    const input = {
      showId: show.id,
      count: numberOf(values, 'count') ?? 0,
      wheelchairSpaces: numberOf(values, 'wheelchairSpaces'),
      allowSplit: values.has('allowSplit'),
      contact: {
        name: textOf(values, 'contact.name'),
        phone: textOf(values, 'contact.phone'),
        email: textOf(values, 'contact.email'),
        language: show.cinema.locale,
      },
      idempotencyKey,
    };
    await perform(usher, AddCallerDocument, input, {
      SEATS_ON_SALE: 'There are seats for this party now. Sell them at the till.',
      NOT_FOUND: 'A show that is not sold online has no waitlist.',
    });
    onClose();
  });
  return (
    <Dialog title="Add a caller" onClose={onClose}>
      <Form action={add} submit="Add to the waitlist">
        <Field label="Name" name="contact.name" required />
        <div className="fields">
          <Field label="Email" name="contact.email" type="email" hint="For the offer." required />
          <Field label="Phone" name="contact.phone" type="tel" />
        </div>
        <div className="fields">
          <Field label="Seats" name="count" type="number" min={1} defaultValue={2} required />
          <Field
            label="Of these, wheelchair spaces"
            name="wheelchairSpaces"
            type="number"
            min={0}
          />
        </div>
        <Checkbox label="They would sit apart" name="allowSplit" />
      </Form>
    </Dialog>
  );
}

export function RemoveDialog({ entry, onClose }: Omit<Props, 'show'>): ReactNode {
  const remove = useAction<[FormData]>(async (usher) => {
    await perform(usher, RemoveEntryDocument, { waitlistEntryId: entry.id });
    onClose();
  });
  return (
    <Dialog title={`Remove ${nameOf(entry)}?`} onClose={onClose}>
      <Form action={remove} submit="Remove from the waitlist" tone="danger">
        <p>
          They lose their place, and any seats that they were offered pass on. They get no mail.
        </p>
      </Form>
    </Dialog>
  );
}

export function SellOfferDialog(props: Props & { readonly offer: OfferFragment }): ReactNode {
  const { show, entry, offer, onClose } = props;
  const [booking, setBooking] = useState<SoldFragment | null>(null);
  const sell = useAction(async (usher, method: PaymentMethod) => {
    const shown = {
      expectedTotal: offer.total.amount,
      expectedAmountToPay: offer.amountToPay.amount,
      expectedStartsAt: show.startsAt,
    };
    const input = { holdId: offer.id, tenders: [{ method }], ...shown };
    setBooking(
      await perform(usher, SellDocument, input, {
        TOTAL_CHANGED: 'Nothing was sold: the customer has changed the order. Open it again.',
      }),
    );
  });
  return (
    <Dialog title={`Sell to ${nameOf(entry)}`} onClose={onClose}>
      {booking ? (
        <Receipt booking={booking} />
      ) : (
        <>
          <p>
            {seatList(offer.seats)}: <b>{formatMoney(offer.amountToPay, show.cinema.locale)}</b>
          </p>
          <PayButtons action={sell} />
        </>
      )}
    </Dialog>
  );
}
