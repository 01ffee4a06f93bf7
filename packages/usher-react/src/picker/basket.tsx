import type { ReactElement } from 'react';
import { formatMoney } from '../format.ts';
import type { HoldControls } from '../hold/use-hold.ts';
import { Icon } from '../ui/icon.tsx';
import { useWording } from '../messages.ts';
import { groupOf } from '../seats/seat.ts';
import type { Line } from './lines.ts';
import { nameOfSeat, namesOfSeats } from '../seats/places.ts';

interface BasketProps {
  readonly lines: readonly Line[];
  readonly isUnreserved: boolean;
  readonly holding: HoldControls;
}

export function Basket({ lines, isUnreserved, holding }: BasketProps): ReactElement {
  const { messages, locale } = useWording();
  const chosen = lines.map(({ seat }) => seat);
  return (
    <div className="usher-basket">
      <h2>{messages.yourSeats}</h2>
      {lines.length === 0 && !isUnreserved && <p className="usher-hint">{messages.noSeats}</p>}
      <ul>
        {lines.map(({ seat, ticketType, price, doorNote, choices }) => (
          <li key={seat.label} ref={scrollListTo}>
            {!isUnreserved && <b className="usher-tag">{seat.label}</b>}
            <div className="usher-ticket">
              {choices.length > 1 ? (
                <select
                  aria-label={messages.ticketTypeFor(nameOfSeat(seat.label, messages))}
                  value={ticketType.name}
                  onChange={(event) => holding.setTicketType(seat.label, event.target.value)}
                >
                  {choices.map(({ ticketType: { name }, price }) => (
                    <option key={name} value={name}>
                      {name === ticketType.name ? name : `${name} · ${formatMoney(price, locale)}`}
                    </option>
                  ))}
                </select>
              ) : (
                ticketType.name
              )}
              <small>
                {[
                  isUnreserved ? messages.unreserved : seat.category,
                  seat.access === 'WHEELCHAIR' && messages.wheelchair,
                  seat.access === 'COMPANION' && messages.companion,
                  doorNote,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </div>
            <span className="usher-price">{formatMoney(price, locale)}</span>
            <button
              type="button"
              className="usher-close"
              aria-label={messages.remove(namesOfSeats(groupOf(chosen, seat.label), messages))}
              onClick={() => holding.toggle(seat.label)}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Shows a line that has just been added. Not scrollIntoView, which would also move the page. */
function scrollListTo(line: HTMLLIElement | null): void {
  const list = line?.parentElement;
  if (!line || !list) return;
  const { top, bottom } = line.getBoundingClientRect();
  const view = list.getBoundingClientRect();
  list.scrollBy(0, Math.min(top - view.top, Math.max(bottom - view.bottom, 0)));
}
