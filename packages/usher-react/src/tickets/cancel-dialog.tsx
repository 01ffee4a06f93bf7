import { type ReactNode, useEffect, useRef, useState } from 'react';
import { formatMoney } from '../format.ts';
import { untilAnswered } from '../client/retry.ts';
import { Notice } from '../ui/notice.tsx';
import { useQuery } from '../ui/queries.ts';
import { kindOf } from '../checkout/kind-of.ts';
import {
  type AdmissionFragment,
  type AmountFragment,
  CancelBookingDocument,
  RefundQuoteDocument,
} from '../generated/shop.ts';
import { useAction } from '../ui/use-action.ts';
import { type Messages, useWording } from '../messages.ts';
import { nameOfSeat } from '../seats/places.ts';

interface Props {
  readonly token: string;
  readonly seats: readonly AdmissionFragment[];
  readonly locale: string;
  readonly onCanceled: () => Promise<void>;
  readonly onClose: () => void;
}

export function CancelDialog({ token, seats, locale, onCanceled, onClose }: Props): ReactNode {
  const { messages } = useWording();
  const dialog = useRef<HTMLDialogElement>(null);
  const units = [...new Set(seats.map(unitOf))];
  // Tickets start unticked, so that a tap means "cancel this one". An only choice starts ticked.
  const [ticked, setTicked] = useState<readonly string[]>(units.length === 1 ? units : []);
  const labels = seats.filter((seat) => ticked.includes(unitOf(seat))).map((seat) => seat.label);
  const quote = useQuery(RefundQuoteDocument, labels.length > 0 ? { token, seats: labels } : null);
  const refund = quote.data?.booking?.refund;
  useEffect(() => dialog.current?.showModal(), []);

  const cancel = useAction(async (usher) => {
    if (labels.length === 0) return messages.tickSome;
    if (!refund) return messages.checkRefund;
    const input = { token, seats: labels, expectedTotal: refund.amount };
    const { result } = await untilAnswered(() => usher.request(CancelBookingDocument, { input }));
    if ('message' in result) {
      if (result.code !== 'TOTAL_CHANGED') return result.message;
      await quote.mutate();
      return messages.refundChanged({ sum: formatMoney(refund, locale) });
    }
    dialog.current?.close();
    await onCanceled();
    return null;
  }, messages.cancelUnanswered);

  function toggle(unit: string): void {
    setTicked(ticked.includes(unit) ? ticked.filter((other) => other !== unit) : [...ticked, unit]);
  }

  const count = labels.length;
  return (
    <dialog
      className="usher-cancel usher-card"
      ref={dialog}
      aria-labelledby="cancel-title"
      onCancel={(event) => cancel.isBusy && event.preventDefault()}
      onClose={onClose}
    >
      <div className="usher-stack">
        <h2 id="cancel-title">
          {units.length > 1 ? messages.whichToCancel : messages.askToCancel({ count })}
        </h2>
        <p className="usher-muted">{messages.cancelWarning}</p>
        <fieldset disabled={cancel.isBusy} aria-labelledby="cancel-title">
          {seats.map((seat) => (
            <label key={seat.label}>
              <input
                type="checkbox"
                checked={labels.includes(seat.label)}
                onChange={() => toggle(unitOf(seat))}
              />
              <b>{nameOfSeat(seat.label, messages)}</b>{' '}
              <span className="usher-small usher-muted">{kindOf(seat, messages)}</span>{' '}
              {formatMoney(seat.price, locale)}
            </label>
          ))}
          {units.length > 1 && (
            <label>
              <input
                type="checkbox"
                checked={labels.length === seats.length}
                onChange={({ target }) => setTicked(target.checked ? units : [])}
              />
              <span>{messages.allTickets}</span>
            </label>
          )}
        </fieldset>
        <p className="usher-cancel-refund" role="status">
          {labels.length > 0 && refundText(refund, locale, messages)}
        </p>
        {cancel.problem && <Notice tone="danger" title={cancel.problem} />}
        <div className="usher-row">
          {/* Disabled while busy, as Escape is, since closing would not stop a cancellation on its way. */}
          <button
            type="button"
            className="usher-button"
            disabled={cancel.isBusy}
            onClick={() => dialog.current?.close()}
          >
            {messages.keepTickets}
          </button>
          <button
            type="button"
            className="usher-button usher-danger"
            aria-disabled={cancel.isBusy}
            onClick={() => cancel.run()}
          >
            {cancel.isBusy ? messages.canceling : messages.cancelSome({ count })}
          </button>
        </div>
      </div>
    </dialog>
  );
}

function refundText(
  refund: AmountFragment | undefined,
  locale: string,
  messages: Messages,
): string {
  if (!refund) return messages.refundUnknown;
  if (refund.amount === 0) return messages.nothingToRefund;
  return messages.youGetBack({ sum: formatMoney(refund, locale) });
}

/** A key that the seats of one sofa share, since they are cancelled together. */
function unitOf({ seat, label }: AdmissionFragment): string {
  return seat?.group ? `group ${seat.group}` : `seat ${label}`;
}
