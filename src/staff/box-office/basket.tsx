import type { ReactNode } from 'react';
import { formatMoney, useHold, useSeatMap } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { count } from '../ui/count.ts';

export function Basket({ showId, locale }: { showId: string; locale: string }): ReactNode {
  const { prices } = useSeatMap(showId);
  const { hold, notice, release, acceptOffer, setTicketType } = useHold(showId);
  return (
    <>
      <div className="heading row">
        <h2>{hold ? count(hold.seats.length, 'seat') : 'New sale'}</h2>
        {hold && (
          <button className="button quiet compact" onClick={release}>
            Clear
          </button>
        )}
      </div>
      {notice && (
        <Notice tone="warning" title={notice.message || 'These seats are no longer held.'}>
          {notice.offer && (
            <button className="button compact" onClick={acceptOffer}>
              {offerText(notice.code, notice.offer)}
            </button>
          )}
        </Notice>
      )}
      {hold?.problems.map(({ code, message }) => (
        <Notice key={code} tone="warning" title={message} />
      ))}
      {!hold && <p className="muted">Choose how many, or pick seats on the map.</p>}
      <ul className="lines">
        {hold?.seats.map(({ label, category, ticketType, price, doorNote }) => (
          <li key={label}>
            <b>{label}</b>
            <div>
              <select
                className="input"
                aria-label={`Ticket for ${label}`}
                value={ticketType.name}
                onChange={(event) => setTicketType(label, event.target.value)}
              >
                {prices.get(category)?.map(({ ticketType: { name } }) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
              {doorNote && <p className="small muted">{doorNote}</p>}
            </div>
            {formatMoney(price, locale)}
          </li>
        ))}
      </ul>
      <p className="sum" role="status">
        {hold && (
          <>
            Total <b>{formatMoney(hold.total, locale)}</b>
          </>
        )}
      </p>
    </>
  );
}

function offerText(code: string, offer: object): string {
  if ('count' in offer) return 'Split the party';
  return code.startsWith('HOLD_') ? 'Hold them again' : 'Take the nearest';
}
