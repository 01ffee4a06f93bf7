import type { ReactNode } from 'react';
import { formatMoney, type Money } from 'usher-react';
import { seatName } from '../ui/seat-names.ts';

interface Offer {
  readonly ticketType: { readonly name: string };
  readonly price: Money;
  readonly doorNote?: string | null;
}

interface Props {
  readonly seat: Offer & { readonly label: string };
  /** A ticket type that was chosen, and is not priced yet. */
  readonly chosen?: string;
  readonly offers: readonly Offer[] | undefined;
  readonly locale: string;
  readonly isFixed: boolean;
  readonly onChoose: (ticketType: string) => void;
}

/** A seat of a sale or an exchange, with its choice of ticket types. */
export function SeatLine({
  seat,
  chosen,
  offers = [],
  locale,
  isFixed,
  onChoose,
}: Props): ReactNode {
  const { label, ticketType, price, doorNote } = seat;
  // An exchanged seat may keep a type that the till does not sell.
  const names = new Set([...offers, seat].map((offer) => offer.ticketType.name));
  const value = chosen ?? ticketType.name;
  return (
    <li>
      <b>{seatName(label)}</b>
      <div>
        <select
          className="input"
          aria-label={`Ticket for ${label}`}
          value={value}
          disabled={isFixed}
          onChange={({ target }) => onChoose(target.value)}
        >
          {[...names].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {doorNote && <p className="small muted">{doorNote}</p>}
      </div>
      {value === ticketType.name ? formatMoney(price, locale) : '…'}
    </li>
  );
}
