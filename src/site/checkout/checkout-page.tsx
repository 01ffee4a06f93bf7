import type { ReactNode } from 'react';
import { Countdown } from 'usher-react';
import { Link, Redirect, useSearchParams } from 'wouter';
import { Screening } from '../film/screening.tsx';
import { NotFound } from '../frame/not-found.tsx';
import { usePage } from '../frame/use-page.ts';
import { bookingPath, showPath } from '../paths.ts';
import { Icon } from '../../ui/icon.tsx';
import { Message } from '../../ui/message.tsx';
import { Pending } from '../frame/pending.tsx';
import './checkout.css';
import { ContactForm } from './contact-form.tsx';
import { HoldEnded } from './hold-ended.tsx';
import { LastAttempt } from './last-attempt.tsx';
import { NoOnlinePayment } from './no-online-payment.tsx';
import { RETURN_MARK } from './place-order.ts';
import { PriceLines } from './price-lines.tsx';
import { useOrder } from './use-order.ts';

/** The checkout, to which the customer also returns from paying. The hold says how that went. */
export function CheckoutPage({ holdId }: { holdId: string }): ReactNode {
  const query = useOrder(holdId);
  const { data: hold, mutate: refresh } = query;
  const hasReturned = useSearchParams()[0].has(RETURN_MARK);
  usePage('Checkout', hold?.show.cinema);
  if (hold === undefined ? hasReturned : hold?.isConfirming) {
    return (
      <Message title="Confirming your payment">
        This usually takes a few seconds. There’s no need to pay again: if your payment went
        through, your tickets will appear here and arrive by email.
      </Message>
    );
  }
  if (hold === undefined) return <Pending query={query} />;
  if (!hold) {
    return (
      <NotFound what="order">
        An order opens only in the browser that began it. If you’ve paid, your tickets are in your
        confirmation email.
      </NotFound>
    );
  }
  if (hold.booking) return <Redirect to={bookingPath(hold.booking)} replace />;
  if (hold.status !== 'ACTIVE') return <HoldEnded hold={hold} />;

  return (
    <div className="checkout wrap page stack">
      <div className="checkout-heading row">
        <div>
          <Link className="back small" href={showPath(hold.show)}>
            <Icon name="back" /> Change seats
          </Link>
          <h1>Checkout</h1>
        </div>
        <Countdown showId={hold.show.id} />
      </div>
      <LastAttempt hold={hold} />
      <div className="checkout-columns">
        <section className="card stack" aria-label="Your order">
          <Screening show={hold.show} />
          <PriceLines order={hold} />
        </section>
        {hold.total.amount === 0 || hold.show.cinema.paymentProvider ? (
          <ContactForm hold={hold} refresh={refresh} />
        ) : (
          <NoOnlinePayment />
        )}
      </div>
    </div>
  );
}
