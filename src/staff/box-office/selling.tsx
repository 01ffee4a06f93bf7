import { type ReactNode, useEffect, useRef } from 'react';
import { Countdown, SeatMap, useHold, useSeatMap } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import type { TillShowFragment } from '../generated/operations.ts';
import { Basket } from './basket.tsx';
import { BestSeats } from './best-seats.tsx';
import { CodeLine } from './code-line.tsx';
import { PayButtons } from './pay-buttons.tsx';
import { Places } from './places.tsx';
import { LastSale, Receipt } from './receipt.tsx';
import { ReserveDialog } from './reserve-dialog.tsx';
import type { Order } from './till.ts';
import { useTill } from './use-till.ts';

export function Selling({ show }: { show: TillShowFragment }): ReactNode {
  const { id: showId, startsAt } = show;
  const { locale } = show.cinema;
  const { show: terms, seats, statuses, prices } = useSeatMap(showId);
  const { hold, selected, releasing, pending, toggle } = useHold(showId);
  const [{ phase, asked, lastSale, showsReceipt, reserving, problem }, till] = useTill(
    showId,
    locale,
  );
  const cash = useRef<HTMLButtonElement>(null);

  const isBusy = phase !== 'free';
  // The hold is then still the last choice's, or the last customer's, and is kept off the screen.
  const isFinding =
    asked !== null && (pending.length > 0 || (isBusy && hold?.seats.length !== asked));
  const seatCount = showsReceipt ? 0 : (asked ?? selected.size);

  function pay(method: Order['method']): void {
    // During a sale, the screen shows nothing of a basket that was typed ahead.
    const total = isFinding || isBusy ? null : (hold?.amountToPay.amount ?? null);
    if (seatCount > 0) till.pay({ method, seatCount, total, startsAt });
  }

  useEffect(() => {
    // The button that had the focus has gone, and Enter must go on working.
    if (document.activeElement === document.body) cash.current?.focus({ preventScroll: true });
  }, [hold, showsReceipt]);

  const select = (label: string): void => till.change(() => toggle(label));
  const flagged = hold?.problems.flatMap(({ seats }) => seats ?? []);
  return (
    // The focus moves on after each step, so an Enter that is held down must not take the next.
    <div
      className="till"
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      <div className="stage card">
        <BestSeats
          showId={showId}
          locale={locale}
          onAsk={(count, maxPrice) => {
            till.takeBest(count, maxPrice);
            cash.current?.focus();
          }}
          onStrayText={() => till.refuseStrayText()}
        />
        {terms?.seating === 'UNRESERVED' ? (
          <Places showId={showId} onSelect={select} />
        ) : (
          <SeatMap
            seats={seats}
            statuses={statuses}
            prices={prices}
            selected={selected}
            releasing={releasing}
            flagged={new Set(flagged?.map(({ label }) => label))}
            marksBlocks
            onSelect={select}
          />
        )}
      </div>
      <section className="side card" aria-label="Sale">
        {lastSale && showsReceipt ? (
          <Receipt booking={lastSale} />
        ) : (
          <>
            <Basket {...{ showId, locale, till, asked, isFinding, isBusy }} />
            <Countdown showId={showId} />
          </>
        )}
        <CodeLine showId={showId} isBusy={isBusy} />
        <p className="small muted patience" role="status">
          {phase === 'sent' && (
            <span>Waiting for an answer. This sale will be made only once.</span>
          )}
        </p>
        {phase === 'inDoubt' && (
          <Notice tone="warning" title="No answer yet. Finding out whether this was sold.">
            <p>Clear stops the sale, unless it has been made.</p>
          </Notice>
        )}
        <PayButtons action={{ run: pay, isBusy, problem }} isIdle={seatCount === 0} cashRef={cash}>
          <button
            className="button"
            aria-disabled={seatCount === 0 || isBusy}
            onClick={() => pay('RESERVE')}
          >
            Reserve
          </button>
        </PayButtons>
        {lastSale && !showsReceipt && <LastSale booking={lastSale} />}
      </section>
      {reserving && (
        <ReserveDialog
          show={show}
          hold={hold ?? reserving}
          onReserved={(booking) => till.showReceipt(booking)}
          onClose={() => till.stopReserving()}
        />
      )}
    </div>
  );
}
