import { type ReactNode, useState } from 'react';
import { formatMoney } from '../format.ts';
import { Notice } from '../ui/notice.tsx';
import { ShowMoved } from '../film/show-moved.tsx';
import type { OrderFragment } from '../generated/shop.ts';

interface Props {
  readonly hold: OrderFragment;
  readonly shownStartsAt: string | undefined;
}

/**
 * Tells the customer if the price or the start has changed, as the order is reread while they type.
 */
export function OrderChanges({ hold, shownStartsAt }: Props): ReactNode {
  const [first] = useState(hold);
  const knownStart = hold.payments.at(-1)?.showStartsAt ?? shownStartsAt ?? first.show.startsAt;
  const [was, now] = [first, hold].map(({ total }) => formatMoney(total, hold.show.cinema.locale));
  return (
    <>
      <ShowMoved show={hold.show} from={knownStart} />
      {was !== now && (
        <Notice tone="warning" title={`The total has changed from ${was} to ${now}`}>
          <p>
            Your order was changed in another tab or window, and is now for{' '}
            {hold.seats.map(({ label }) => label).join(', ')}.
          </p>
        </Notice>
      )}
    </>
  );
}
