import type { ReactElement } from 'react';
import { formatMoney } from '../format.ts';
import { labelsOf, type Hold } from '../hold/hold.ts';
import type { HoldControls } from '../hold/use-hold.ts';
import { useWording } from '../messages.ts';
import { sumOf, type Line } from './lines.ts';

interface CheckoutBarProps {
  readonly lines: readonly Line[];
  readonly holding: HoldControls;
  readonly onCheckout: (hold: Hold) => void;
}

export function CheckoutBar({ lines, holding, onCheckout }: CheckoutBarProps): ReactElement {
  const { messages, locale } = useWording();
  const { hold } = holding;
  const total = sumOf(lines.map(({ price }) => price));
  const fees = sumOf(hold?.seats.map(({ fee }) => fee) ?? []);
  const isReady = lines.length > 0 && !hold?.problems.length;

  /** Waits for pending clicks first, since one of them may be refused. */
  async function checkOut(): Promise<void> {
    const settled = await holding.settled();
    const isAsShown = lines.every(({ seat }) => labelsOf(settled?.seats).includes(seat.label));
    if (settled?.problems.length === 0 && isAsShown) onCheckout(settled);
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
      </p>
      <button
        type="button"
        className="usher-button usher-primary"
        aria-disabled={!isReady}
        onClick={isReady ? () => void checkOut() : undefined}
      >
        {messages.checkout}
      </button>
      <p role="status" className="usher-unseen">
        {hold && messages.selection(labelsOf(hold.seats), formatMoney(hold.total, locale))}
      </p>
    </div>
  );
}
