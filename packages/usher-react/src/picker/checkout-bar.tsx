import { type ReactElement, useState } from 'react';
import { formatMoney } from '../format.ts';
import { labelsOf, type Hold } from '../hold/hold.ts';
import type { HoldControls } from '../hold/use-hold.ts';
import { useWording } from '../messages.ts';
import { sumOf, type Line } from './lines.ts';
import { namesOfSeats } from '../seats/places.ts';

interface CheckoutBarProps {
  readonly lines: readonly Line[];
  readonly holding: HoldControls;
  readonly partySize: number | undefined;
  readonly onCheckout: (hold: Hold) => void;
}

export function CheckoutBar({
  lines,
  holding,
  partySize,
  onCheckout,
}: CheckoutBarProps): ReactElement {
  const { messages, locale } = useWording();
  const { hold } = holding;
  const [isWaiting, setIsWaiting] = useState(false);
  const total = sumOf(lines.map(({ price }) => price));
  const fees = sumOf(hold?.seats.map(({ fee }) => fee) ?? []);
  const isWrongSize = partySize !== undefined && lines.length !== partySize;
  const isReady = lines.length > 0 && !isWrongSize && !hold?.problems.length && !isWaiting;

  /** Waits for pending clicks first, since one of them may be refused. */
  async function checkOut(button: Element): Promise<void> {
    setIsWaiting(true);
    const settled = await holding.settled();
    setIsWaiting(false);
    // A customer who has left the picker meanwhile must not be pulled into the checkout.
    if (!button.isConnected) return;
    const isAsShown = lines.every(({ seat }) => labelsOf(settled?.seats).includes(seat.label));
    const isWhole = partySize === undefined || settled?.seats.length === partySize;
    if (settled?.problems.length === 0 && isAsShown && isWhole) onCheckout(settled);
  }

  return (
    <div className="usher-checkout">
      <p className="usher-total">
        <span>
          {messages.total} · {messages.seatCount(lines.length)}
        </span>
        <b>{total ? formatMoney(total, locale) : '–'}</b>
        {fees && fees.amount > 0 && (
          <small>{messages.includesFees(formatMoney(fees, locale))}</small>
        )}
        {isWrongSize && <small role="status">{messages.chooseExactly({ count: partySize })}</small>}
      </p>
      <button
        type="button"
        className="usher-button usher-primary"
        aria-disabled={!isReady}
        onClick={isReady ? (event) => void checkOut(event.currentTarget) : undefined}
      >
        {isWaiting ? messages.oneMoment : messages.checkout}
      </button>
      <p role="status" className="usher-unseen">
        {hold &&
          messages.selection(
            namesOfSeats(labelsOf(hold.seats), messages),
            formatMoney(hold.total, locale),
          )}
      </p>
    </div>
  );
}
