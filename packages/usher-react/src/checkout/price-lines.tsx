import type { ReactNode } from 'react';
import { formatMoney } from '../format.ts';
import type { AmountFragment, LineFragment, OrderFragment } from '../generated/shop.ts';
import { type Messages, useWording } from '../messages.ts';
import { kindOf } from './kind-of.ts';
import { nameOfSeat } from '../seats/places.ts';

interface Order {
  readonly seats: readonly LineFragment[];
  readonly canceledSeats?: readonly LineFragment[];
  readonly total: AmountFragment;
  readonly show: { readonly cinema: { readonly locale: string } };
}

type Sum = readonly [name: string, sum: AmountFragment];

interface Props {
  readonly order: Order;
  /** Named sums to list under the total. */
  readonly sums?: readonly Sum[];
}

export function PriceLines({ order, sums = [] }: Props): ReactNode {
  const { seats, canceledSeats = [], total, show } = order;
  const { messages, locale } = useWording(show.cinema);
  const format = (amount: number): string => formatMoney({ ...total, amount }, locale);
  const included = (part: 'fee' | 'tax' | 'discount'): string | null => {
    const amount = seats.reduce((sum, seat) => sum + seat[part].amount, 0);
    return amount > 0 ? format(amount) : null;
  };
  const saving = included('discount');
  const includes = includesText(included('fee'), included('tax'), messages);
  return (
    <div className="usher-price-lines">
      <dl>
        {seats.map((seat) => (
          <div key={seat.label}>
            <dt>
              <b>{nameOfSeat(seat.label, messages)}</b>{' '}
              <span className="usher-small usher-muted">{kindOf(seat, messages)}</span>
              {seat.doorNote && <p className="usher-small usher-muted">{seat.doorNote}</p>}
            </dt>
            <dd>{format(seat.price.amount)}</dd>
          </div>
        ))}
        {canceledSeats.map((seat) => (
          <div key={seat.label} className="usher-muted">
            <dt>
              <b>{nameOfSeat(seat.label, messages)}</b>{' '}
              <span className="usher-small">
                {kindOf(seat, messages)} · {messages.canceledTicket}
              </span>
            </dt>
            <dd>
              <s>{format(seat.price.amount)}</s>
            </dd>
          </div>
        ))}
        <div className="usher-sum">
          <dt>{messages.total}</dt>
          <dd>{total.amount === 0 && seats.length > 0 ? messages.free : format(total.amount)}</dd>
        </div>
        {sums.map(([name, sum]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{format(sum.amount)}</dd>
          </div>
        ))}
      </dl>
      {saving && <p className="usher-small">{messages.totalSaving({ saving })}</p>}
      {includes && <p className="usher-small usher-muted">{includes}</p>}
    </div>
  );
}

export function giftCardSums({ giftCards, amountToPay }: OrderFragment, messages: Messages): Sum[] {
  const shares = giftCards.map(({ ending, total }): Sum => [
    messages.giftCardEnding({ ending }),
    total,
  ]);
  return shares.length > 0 ? [...shares, [messages.leftToPay, amountToPay]] : [];
}

function includesText(fees: string | null, tax: string | null, messages: Messages): string | null {
  if (fees && tax) return messages.totalIncludesBoth({ fees, tax });
  return fees ? messages.totalIncludesFees({ fees }) : tax && messages.totalIncludesTax({ tax });
}
