import type { ReactNode } from 'react';
import { formatMoney, useHold, useSeatMap } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { count } from '../ui/count.ts';
import { SeatLine } from './seat-line.tsx';
import type { Till } from './till.ts';

interface Props {
  readonly showId: string;
  readonly locale: string;
  readonly till: Till;
  /** The number of best seats that was asked for. */
  readonly asked: number | null;
  readonly isFinding: boolean;
  /** A sale is under way, so its tickets cannot change. */
  readonly isBusy: boolean;
}

export function Basket({ showId, locale, till, asked, isFinding, isBusy }: Props): ReactNode {
  const { show, prices } = useSeatMap(showId);
  const holding = useHold(showId);
  const { hold, selected, pending, notice, isRetrying } = holding;
  const seats = isFinding ? [] : (hold?.seats.filter(({ label }) => selected.has(label)) ?? []);
  const chosenTypes = pending.flatMap(({ ticketTypes }) => ticketTypes);
  const isEmpty = selected.size === 0 && !isFinding;
  const title = isFinding ? `Finding ${count(asked ?? 0, 'seat')}…` : count(selected.size, 'seat');

  return (
    <>
      <div className="heading row">
        <h2>{isEmpty ? 'New sale' : title}</h2>
        {!isEmpty && (
          <button className="button quiet compact" onClick={() => till.clear()}>
            Clear
          </button>
        )}
      </div>
      {isRetrying && <Notice tone="warning" title="No connection. The last change is waiting." />}
      {notice && (
        <Notice tone="warning" title={notice.message || 'These seats are no longer held.'}>
          {notice.offer && (
            <button
              className="button compact"
              onClick={() => till.change(holding.acceptOffer, countOf(notice.offer))}
            >
              {offerText(notice.code, notice.offer)}
            </button>
          )}
        </Notice>
      )}
      {asked !== null && seats.length > 0 && seats.length !== asked && (
        <button className="button" onClick={() => till.change(holding.dismissNotice)}>
          Keep the earlier {count(seats.length, 'seat')}
        </button>
      )}
      {hold?.problems.map(({ code, message }) => (
        <Notice key={code} tone="warning" title={message} />
      ))}
      {isEmpty && (
        <p className="muted">
          {show?.seating === 'UNRESERVED'
            ? 'Choose how many.'
            : 'Choose how many, or pick seats on the map.'}
        </p>
      )}
      <ul className="lines">
        {seats.map((seat) => (
          <SeatLine
            key={seat.label}
            seat={seat}
            chosen={chosenTypes.findLast((choice) => choice.seat === seat.label)?.ticketType}
            offers={prices.get(seat.category)}
            locale={locale}
            isFixed={isBusy}
            onChoose={(name) => till.change(() => holding.setTicketType(seat.label, name))}
          />
        ))}
      </ul>
      {seats.length > 0 &&
        hold?.giftCards.map(({ giftCardId, ending, total }) => (
          <p key={giftCardId} className="small muted">
            Gift card …{ending} pays {formatMoney(total, locale)}
          </p>
        ))}
      <p className="sum" role="status" aria-busy={pending.length > 0}>
        {hold && seats.length > 0 && (
          <>
            {hold.giftCards.length > 0 ? 'To pay' : 'Total'}{' '}
            <b>{formatMoney(hold.amountToPay, locale)}</b>
          </>
        )}
      </p>
    </>
  );
}

/** Null unless the offer is of best seats. */
function countOf(offer: object = {}): number | null {
  return 'count' in offer ? Number(offer.count) : null;
}

function offerText(code: string, offer: object): string {
  if (countOf(offer)) return 'Split the party';
  return code.startsWith('HOLD_') ? 'Hold them again' : 'Take the nearest';
}
