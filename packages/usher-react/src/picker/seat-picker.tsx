import { useMemo, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { setupFault } from '../client/usher-error.ts';
import { CodeBox } from '../codes/code-box.tsx';
import { Entrance, type EntranceProps } from '../entrance/entrance.tsx';
import { formatMoment } from '../format.ts';
import { labelsOf, type Hold, type SeatWish } from '../hold/hold.ts';
import { useHold } from '../hold/use-hold.ts';
import { Icon } from '../ui/icon.tsx';
import { SeatMap, type SeatMapSlots } from '../map/seat-map.tsx';
import type { SeatView, Slot } from '../map/seat-view.ts';
import { useWording, WordingContext, type Messages } from '../messages.ts';
import type { Show } from '../seats/plan.ts';
import { useSeatMap } from '../seats/use-seat-map.ts';
import { LazyWaitlist } from '../waitlist/lazy-waitlist.tsx';
import { Advice } from './advice.tsx';
import { Basket } from './basket.tsx';
import { BestSeats } from './best-seats.tsx';
import { CheckoutBar } from './checkout-bar.tsx';
import { Countdown } from './countdown.tsx';
import { HowMany } from './how-many.tsx';
import { type Line, linesOf } from './lines.ts';
import { useClearOf } from './use-clear-of.ts';
import { type HoldEvents, useHoldEvents } from './use-hold-events.ts';
import { useLacksSeats } from './use-lacks-seats.ts';

export interface SeatPickerProps
  extends HoldEvents, SeatMapSlots, Pick<EntranceProps, 'showId' | 'signInUrl'> {
  /** The customer can continue only with exactly this many seats. */
  readonly partySize?: number;
  /** The list of chosen seats, above the total. */
  readonly renderBasket?: Slot<readonly Line[]>;
  /** Called with a hold that is ready to be paid for. */
  readonly onCheckout: (hold: Hold) => void;
}

const USUAL_PARTY = 2;
const STANDARD_TOOLTIP: Slot<SeatView> = (_, standard) => standard;

/** Everything from an empty hall to a hold that is ready to be paid for. */
export function SeatPicker(props: SeatPickerProps): ReactElement {
  const { showId, signInUrl, partySize = USUAL_PARTY, onCheckout } = props;
  const waitlist = { showId, wish: { count: partySize }, hasWheelchairSpaces: true, onCheckout };
  return (
    <Entrance
      showId={showId}
      signInUrl={signInUrl}
      renderWaiting={({ soldOut }) => <LazyWaitlist {...waitlist} lacksSeats={soldOut} />}
    >
      <AdmittedPicker {...props} />
    </Entrance>
  );
}

function AdmittedPicker(props: SeatPickerProps): ReactElement {
  const { showId } = props;
  const { show, statuses, connection, error } = useSeatMap(showId);
  // Subscribe at once, so that an existing hold loads at the same time as the seats.
  const holding = useHold(showId);
  useHoldEvents(holding, props);
  const { messages, locale, language } = useWording(show?.cinema);
  const wording = useMemo(() => ({ messages, locale, language }), [messages, locale, language]);

  if (error || !show || statuses.size === 0 || holding.isLoading) {
    const waiting = connection === 'reconnecting' ? messages.offline : messages.loading;
    const failure =
      error?.code === 'NOT_FOUND' ? messages.notFound : (setupFault(error) ?? messages.failed);
    return (
      <div className="usher usher-placeholder" data-waiting={!error || undefined} role="status">
        {error ? failure : waiting}
      </div>
    );
  }
  return (
    <WordingContext.Provider value={wording}>
      <LoadedPicker key={showId} {...props} show={show} />
    </WordingContext.Provider>
  );
}

function LoadedPicker(props: SeatPickerProps & { show: Show }): ReactElement {
  const { showId, show, partySize, onCheckout } = props;
  const { renderSeat, renderLegend, renderBasket, renderTooltip = STANDARD_TOOLTIP } = props;
  const { messages, locale } = useWording();
  const seatMap = useSeatMap(showId);
  const holding = useHold(showId);
  const [wish, setWish] = useState<SeatWish>({ count: partySize ?? USUAL_PARTY });
  const dock = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  useClearOf(panel, holding.selected);
  const { seats, statuses, prices, connection } = seatMap;
  const lacksSeats = useLacksSeats(show, statuses, holding, partySize);
  const lines = linesOf(seatMap, holding);
  const isOnSale = show.salesStatus === 'ON_SALE' || show.salesStatus === 'SOLD_OUT';
  const isOffline = connection === 'reconnecting' || holding.isRetrying;
  // The last seats of a show are not "sold out" to the customer who holds them.
  const banner = isOnSale && lines.length > 0 ? null : salesText(show, messages, locale);
  const flagged = holding.hold?.problems.flatMap((problem) => labelsOf(problem.seats));
  const isUnreserved = show.seating === 'UNRESERVED';
  const hasWheelchairSpaces = seats.some((seat) => seat.access === 'WHEELCHAIR');
  const basket = <Basket isUnreserved={isUnreserved} lines={lines} holding={holding} />;

  /** A button that removes itself would drop the keyboard's focus to the top of the page. */
  function keepFocus({ target }: MouseEvent): void {
    const isFleeting = (target as Element).closest(
      'li button, .usher-note button, .usher-countdown button',
    );
    if (isFleeting) dock.current?.focus({ preventScroll: true });
  }

  return (
    <div className="usher usher-picker" data-sales-status={show.salesStatus}>
      <div className="usher-columns">
        <div className="usher-stage">
          <div role="status">{banner && <p className="usher-banner">{banner}</p>}</div>
          {isOnSale && !banner && isUnreserved && (
            <HowMany
              seatMap={seatMap}
              holding={holding}
              most={partySize ?? show.rules.maxSeatsPerCustomer}
            />
          )}
          {isOnSale && !banner && !isUnreserved && (
            <BestSeats
              most={show.rules.maxSeatsPerCustomer}
              hasWheelchairSpaces={hasWheelchairSpaces}
              partySize={partySize}
              onWish={(wanted) => {
                setWish(wanted);
                holding.holdBest(wanted);
              }}
            />
          )}
          {isOnSale && (
            <LazyWaitlist
              {...{ showId, lacksSeats, wish, hasWheelchairSpaces, onCheckout }}
              heldCount={[...statuses.values()].filter((status) => status === 'HELD').length}
            />
          )}
          <div role="status" className="usher-offline">
            {isOffline && (
              <p>
                <Icon name="alert" /> {messages.offline}
              </p>
            )}
          </div>
          {!isUnreserved && (
            <SeatMap
              seats={seats}
              statuses={statuses}
              prices={prices}
              selected={holding.selected}
              releasing={holding.releasing}
              flagged={new Set(flagged)}
              onSelect={isOnSale ? holding.toggle : undefined}
              {...{ renderSeat, renderLegend, renderTooltip }}
            />
          )}
          {(isOnSale || show.salesStatus === 'NOT_YET_ON_SALE') && (
            <CodeBox {...holding} giftCards={holding.hold?.giftCards} />
          )}
        </div>
        {(isOnSale || lines.length > 0) && (
          <div className="usher-panel" ref={panel} onClick={keepFocus}>
            {renderBasket ? renderBasket(lines, basket) : basket}
            <div className="usher-dock" ref={dock} tabIndex={-1}>
              <Advice holding={holding} isOnSale={isOnSale} />
              <Countdown showId={showId} />
              <CheckoutBar
                lines={lines}
                holding={holding}
                partySize={partySize}
                onCheckout={onCheckout}
              />
            </div>
          </div>
        )}
      </div>
    </div>
  );
}

function salesText(show: Show, messages: Messages, locale: string | undefined): string | null {
  const { salesStatus, salesOpenAt, cinema } = show;
  switch (salesStatus) {
    case 'ON_SALE':
      return null;
    case 'DRAFT':
    case 'NOT_YET_ON_SALE':
      return messages.notYetOnSale(
        salesOpenAt ? formatMoment(salesOpenAt, cinema.timeZone, locale) : null,
      );
    case 'SOLD_OUT':
      return messages.soldOut;
    case 'CLOSED':
      return messages.closed;
    case 'CANCELED':
      return messages.canceled;
  }
}
