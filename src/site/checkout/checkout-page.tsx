import { type ReactNode, useState } from 'react';
import { Checkout, type Order } from 'usher-react';
import { useLocation } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { usePage } from '../frame/use-page.ts';
import { bookingPath } from '../paths.ts';
import { useSiteMessages } from '../messages.ts';
import { HeldElsewhere } from './held-elsewhere.tsx';

/** What the show's page tells the checkout, through the browser's history. */
export interface Chosen {
  readonly startsAt: string;
}

export function CheckoutPage({ holdId }: { holdId: string }): ReactNode {
  const messages = useSiteMessages();
  const [order, setOrder] = useState<Order>();
  const [, navigate] = useLocation();
  usePage(order && messages.checkoutHeading, order?.show.cinema);
  return (
    <Checkout
      holdId={holdId}
      shownStartsAt={useHistoryState<Chosen | null>()?.startsAt}
      onLoad={setOrder}
      onBooked={(booking) => navigate(bookingPath(booking), { replace: true })}
      notFound={<HeldElsewhere holdId={holdId} />}
    />
  );
}
