import type { ReactNode } from 'react';
import { formatMoney } from '../format.ts';
import type { AmountFragment, LineFragment } from '../generated/shop.ts';
import { kindOf } from './kind-of.ts';

interface Order {
  readonly seats: readonly LineFragment[];
  readonly canceledSeats?: readonly LineFragment[];
  readonly total: AmountFragment;
  readonly show: { readonly cinema: { readonly locale: string } };
}

interface Props {
  readonly order: Order;
  /** Named sums to list under the total. */
  readonly sums?: readonly (readonly [name: string, sum: AmountFragment])[];
}

export function PriceLines({ order, sums = [] }: Props): ReactNode {
  const { seats, canceledSeats = [], total, show } = order;
  const format = (amount: number): string => formatMoney({ ...total, amount }, show.cinema.locale);
  const included = (part: 'fee' | 'tax', name: string): string[] => {
    const amount = seats.reduce((sum, seat) => sum + seat[part].amount, 0);
    return amount > 0 ? [`${format(amount)} ${name}`] : [];
  };
  const parts = [...included('fee', 'in booking fees'), ...included('tax', 'in tax')];
  return (
    <div className="usher-price-lines">
      <dl>
        {seats.map((seat) => (
          <div key={seat.label}>
            <dt>
              <b>{seat.label}</b> <span className="usher-small usher-muted">{kindOf(seat)}</span>
              {seat.doorNote && <p className="usher-small usher-muted">{seat.doorNote}</p>}
            </dt>
            <dd>{format(seat.price.amount)}</dd>
          </div>
        ))}
        {canceledSeats.map((seat) => (
          <div key={seat.label} className="usher-muted">
            <dt>
              <b>{seat.label}</b> <span className="usher-small">{kindOf(seat)} · Cancelled</span>
            </dt>
            <dd>
              <s>{format(seat.price.amount)}</s>
            </dd>
          </div>
        ))}
        <div className="usher-sum">
          <dt>Total</dt>
          <dd>{total.amount === 0 && seats.length > 0 ? 'Free' : format(total.amount)}</dd>
        </div>
        {sums.map(([name, sum]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{format(sum.amount)}</dd>
          </div>
        ))}
      </dl>
      {parts.length > 0 && (
        <p className="usher-small usher-muted">Includes {parts.join(' and ')}.</p>
      )}
    </div>
  );
}
