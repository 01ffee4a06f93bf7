import { type ReactNode, useState } from 'react';
import { formatMoney } from '../format.ts';
import { Notice } from '../ui/notice.tsx';
import { ShowMoved } from '../film/show-moved.tsx';
import type { OrderFragment } from '../generated/shop.ts';
import { useWording } from '../messages.ts';
import { namesOfSeats } from '../seats/places.ts';

interface Props {
  readonly hold: OrderFragment;
  readonly shownStartsAt: string | undefined;
}

/**
 * Tells the customer if the price, seats or start have changed, as the order is reread while they type.
 */
export function OrderChanges({ hold, shownStartsAt }: Props): ReactNode {
  const { messages, locale } = useWording(hold.show.cinema);
  const [first, setFirst] = useState(hold);
  // A code is the customer's own change, which the order's lines show.
  if (first.discountCode !== hold.discountCode) setFirst({ ...hold, show: first.show });
  const knownStart = hold.payments.at(-1)?.showStartsAt ?? shownStartsAt ?? first.show.startsAt;
  const [was, now] = [formatMoney(first.total, locale), formatMoney(hold.total, locale)];
  const seatsOf = (order: OrderFragment): string =>
    namesOfSeats(
      order.seats.map(({ label }) => label),
      messages,
    ).join(', ');
  const seats = seatsOf(hold);
  return (
    <>
      <ShowMoved show={hold.show} from={knownStart} />
      {was === now && seats !== seatsOf(first) && (
        <Notice tone="warning" title={messages.seatsChanged({ seats })} />
      )}
      {was !== now && (
        <Notice tone="warning" title={messages.totalChanged({ was, now })}>
          <p>{messages.totalChangedHelp({ seats })}</p>
        </Notice>
      )}
    </>
  );
}
