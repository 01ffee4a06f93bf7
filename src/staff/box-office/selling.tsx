import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { Countdown, SeatMap, useHold, useSeatMap } from 'usher-react';
import { accepted, useAction } from '../api.ts';
import { type PaymentMethod, SellDocument } from '../generated/operations.ts';
import { Basket } from './basket.tsx';
import { PayButtons } from './pay-buttons.tsx';
import { Receipt, type Sale } from './receipt.tsx';
import { ReserveDialog } from './reserve-dialog.tsx';
import { untilAnswered } from './until-answered.ts';

const PARTY_SIZES = [1, 2, 3, 4, 5, 6];

export function Selling({ showId, locale }: { showId: string; locale: string }): ReactNode {
  const { seats, statuses, prices } = useSeatMap(showId);
  const holding = useHold(showId);
  const [sale, setSale] = useState<Sale | null>(null);
  const [reservingId, setReservingId] = useState<string | null>(null);
  const cash = useRef<HTMLButtonElement>(null);

  async function finish(made: Sale): Promise<void> {
    setSale(made);
    holding.refresh();
    await holding.settled();
  }

  // Confirming a hold again gives the same booking, so no repeat can make a second sale.
  const sell = useAction(async (usher, method: PaymentMethod) => {
    const hold = await holding.settled();
    if (!hold) return;
    const input = { holdId: hold.id, tenders: [{ method, amount: hold.total.amount }] };
    const booking = accepted(await untilAnswered(() => usher.request(SellDocument, { input })));
    await finish({ booking, method });
  });

  function choose(change: () => void): void {
    if (sell.isBusy) return;
    setSale(null);
    change();
  }

  function takeBest(count: number): void {
    choose(() => holding.holdBest({ count }));
    cash.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // The focus moves on after each step, so a key that is held down must not take the next.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const isTyping = (event.target as Element).closest('dialog, select');
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (isPlain && !isTyping && /^[1-9]$/.test(event.key)) takeBest(Number(event.key));
  }

  const isIdle = holding.selected.size === 0 && holding.pending.length === 0;
  useEffect(() => {
    // The button that had the focus has gone, and the keys must go on working.
    if (document.activeElement === document.body) cash.current?.focus({ preventScroll: true });
  }, [holding.hold, sale]);

  const flagged = holding.hold?.problems.flatMap((problem) => problem.seats ?? []);
  return (
    <div className="till" onKeyDown={onKeyDown}>
      <div className="stage card">
        <div className="best row" role="group" aria-label="Best seats">
          <b>Best seats</b>
          {PARTY_SIZES.map((size) => (
            <button
              key={size}
              className="button"
              autoFocus={size === 2}
              onClick={() => takeBest(size)}
            >
              {size}
            </button>
          ))}
          <span className="small muted">or press 1 to 9</span>
        </div>
        <SeatMap
          seats={seats}
          statuses={statuses}
          prices={prices}
          selected={holding.selected}
          releasing={holding.releasing}
          flagged={new Set(flagged?.map(({ label }) => label))}
          onSelect={(label) => choose(() => holding.toggle(label))}
        />
      </div>
      <section className="side card" aria-label="Sale">
        {sale ? <Receipt sale={sale} /> : <Basket showId={showId} locale={locale} />}
        {!sale && <Countdown showId={showId} />}
        <p className="small muted patience" role="status">
          {sell.isBusy && <span>Waiting for an answer. This sale will be made only once.</span>}
        </p>
        <PayButtons action={sell} isIdle={isIdle} cashRef={cash}>
          <button
            className="button"
            aria-disabled={isIdle || sell.isBusy}
            onClick={() =>
              choose(() => void holding.settled().then((hold) => setReservingId(hold?.id ?? null)))
            }
          >
            Reserve
          </button>
        </PayButtons>
      </section>
      {reservingId && (
        <ReserveDialog
          holdId={reservingId}
          onReserved={(booking) => finish({ booking, method: null })}
          onClose={() => setReservingId(null)}
        />
      )}
    </div>
  );
}
