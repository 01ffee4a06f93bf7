import { type ReactNode, useState } from 'react';
import { formatMoney } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { useQuery } from '../../ui/queries.ts';
import { perform, Problem, useAction } from '../api.ts';
import {
  CancelBookingDocument,
  type DossierFragment as Booking,
  RefundQuoteDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { labelList, seatName } from '../ui/seat-names.ts';

export function CancelDialog({
  booking,
  onClose,
}: {
  booking: Booking;
  onClose: () => void;
}): ReactNode {
  const { id: bookingId, show } = booking;
  const { locale } = show.cinema;
  const [ticked, setTicked] = useState(booking.seats.length === 1 ? labelsOf(booking.seats) : []);
  const [isRefunding, setIsRefunding] = useState(true);
  const [keepFee, setKeepFee] = useState(false);
  const tickets = booking.seats.filter(({ label }) => ticked.includes(label));
  const seats = labelsOf(tickets);
  const isPaid = booking.amountDue.amount === 0;
  const query = useQuery(
    RefundQuoteDocument,
    seats.length > 0 ? { bookingId, seats, keepFee } : null,
  );
  const quote = query.data?.booking?.refundIfCanceled;
  const refund = quote && (isRefunding ? quote : { ...quote, amount: 0 });

  const cancel = useAction(async (usher, values: FormData) => {
    if (seats.length === 0) throw new Problem('Tick the seats to cancel.');
    if (!refund) throw new Problem('Nothing was cancelled: wait until the refund is shown.');
    const reason = textOf(values, 'reason');
    const input = {
      bookingId,
      seats,
      reason,
      refund: isRefunding,
      keepFee,
      expectedTotal: refund.amount,
    };
    await perform(usher, CancelBookingDocument, input, {
      TOTAL_CHANGED: 'Nothing was cancelled: the refund has changed. Check it, and press again.',
    });
    onClose();
  });

  return (
    <Dialog title="Cancel seats" onClose={onClose}>
      <Form action={cancel} submit="Cancel these seats" tone="danger">
        <fieldset>
          <legend>Tick the seats to cancel</legend>
          {booking.seats.length > 1 && (
            <Checkbox
              label="All of them"
              checked={seats.length === booking.seats.length}
              onChange={({ target }) => setTicked(target.checked ? labelsOf(booking.seats) : [])}
            />
          )}
          {booking.seats.map(({ label, ticketType, price }) => (
            <Checkbox
              key={label}
              label={`${seatName(label)} · ${ticketType.name} · ${formatMoney(price, locale)}`}
              checked={seats.includes(label)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...seats, label] : seats.filter((l) => l !== label))
              }
            />
          ))}
        </fieldset>
        <AlreadySeen show={show} tickets={tickets} />
        <Field label="Reason" name="reason" hint="Only staff see it." />
        {isPaid && (
          <Checkbox
            label="Refund what was paid for them"
            checked={isRefunding}
            onChange={({ target }) => setIsRefunding(target.checked)}
          />
        )}
        {isPaid && isRefunding && booking.seats.some(({ fee }) => fee.amount > 0) && (
          <Checkbox
            label="Keep the booking fee"
            checked={keepFee}
            onChange={({ target }) => setKeepFee(target.checked)}
          />
        )}
        <p className="sum" role="status">
          {seats.length > 0 && (
            <>
              To refund <b>{refund ? formatMoney(refund, locale) : '…'}</b>
            </>
          )}
        </p>
      </Form>
    </Dialog>
  );
}

/** Warns before tickets are given up whose holders may have seen the film. */
export function AlreadySeen({
  show,
  tickets,
}: {
  show: Booking['show'];
  tickets: Booking['seats'];
}): ReactNode {
  const { now } = useStaff();
  const used = labelsOf(tickets.filter(({ checkedInAt }) => checkedInAt));
  return (
    <>
      {show.startsAt <= now && (
        <Notice
          tone="warning"
          title={`This booking’s show ${show.endsAt <= now ? 'is over' : 'has started'}.`}
        />
      )}
      {used.length > 0 && (
        <Notice tone="warning" title={`Used at the door already: ${labelList(used)}.`} />
      )}
    </>
  );
}

function labelsOf(tickets: Booking['seats']): string[] {
  return tickets.map(({ label }) => label);
}
