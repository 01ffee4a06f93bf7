import type { ReactNode } from 'react';
import { CodeBox } from '../codes/code-box.tsx';
import { Countdown } from '../picker/countdown.tsx';
import { ExchangeOrder } from '../exchanges/exchange-order.tsx';
import { Screening } from '../film/screening.tsx';
import { RouterContext, useRouterWith } from '../router.ts';
import { Tickets } from '../tickets/tickets.tsx';
import { Icon } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';
import { Message } from '../ui/message.tsx';
import { Pending } from '../ui/pending.tsx';
import { Page } from '../ui/page.tsx';
import { useReport } from '../ui/use-report.ts';
import { useWording } from '../messages.ts';
import { ContactForm } from './contact-form.tsx';
import { HoldEnded } from './hold-ended.tsx';
import { LastAttempt } from './last-attempt.tsx';
import { NoOnlinePayment } from './no-online-payment.tsx';
import { giftCardSums, PriceLines } from './price-lines.tsx';
import { useReturnFromPayment } from './return.ts';
import { useCheckout } from './use-checkout.ts';
import type { Order } from './use-order.ts';

export interface CheckoutProps {
  readonly holdId: string;
  /** The start that the customer saw when choosing seats, so that they are told if it has moved. */
  readonly shownStartsAt?: string;
  /** Called once the hold is a booking. Without it, the tickets take the checkout's place. */
  readonly onBooked?: (booking: { readonly token: string; readonly url: string }) => void;
  /** Called in place of following a link back to the seats, for a page that shows both. */
  readonly onChangeSeats?: () => void;
  /** Called whenever the order is read, as for a page's title. */
  readonly onLoad?: (order: Order) => void;
  /** Shown if the hold does not exist, or is somebody else's. */
  readonly notFound?: ReactNode;
}

/** The checkout, to which the customer also returns from paying. The hold says how that went. */
export function Checkout(props: CheckoutProps): ReactNode {
  const router = useRouterWith(({ page }) => {
    if (page !== 'show' || !props.onChangeSeats) return false;
    props.onChangeSeats();
    return true;
  });
  return (
    <Page>
      <RouterContext.Provider value={router}>
        <CheckoutStep key={props.holdId} {...props} />
      </RouterContext.Provider>
    </Page>
  );
}

function CheckoutStep({
  holdId,
  shownStartsAt,
  onBooked,
  onLoad,
  notFound,
}: CheckoutProps): ReactNode {
  const { messages } = useWording();
  const checkout = useCheckout(holdId);
  const hold = checkout.data;
  const hasReturned = useReturnFromPayment() === holdId;
  useReport(hold, onLoad);
  useReport(hold?.booking?.token, () => hold?.booking && onBooked?.(hold.booking));

  if (hold === undefined ? hasReturned : hold?.isConfirming) {
    return <Message title={messages.confirmingPayment}>{messages.confirmingPaymentHelp}</Message>;
  }
  if (hold === undefined) return <Pending error={checkout.error} retry={checkout.refresh} />;
  if (!hold) {
    return (
      notFound ?? (
        <Message icon="ticket" title={messages.orderNotFound}>
          {messages.orderNotFoundHelp}
        </Message>
      )
    );
  }
  if (hold.booking) return onBooked ? null : <Tickets token={hold.booking.token} />;
  if (hold.exchange) return <ExchangeOrder {...{ hold, checkout }} exchange={hold.exchange} />;
  if (hold.status !== 'ACTIVE') return <HoldEnded hold={hold} />;

  return (
    <div className="usher-order usher-wrap usher-body usher-stack">
      <div className="usher-order-heading usher-row">
        <div>
          <Link className="usher-back usher-small" to={{ page: 'show', show: hold.show }}>
            <Icon name="back" /> {messages.changeSeats}
          </Link>
          <h1>{messages.checkoutHeading}</h1>
        </div>
        <Countdown showId={hold.show.id} />
      </div>
      <LastAttempt hold={hold} />
      <div className="usher-order-columns">
        <section className="usher-card usher-stack" aria-label={messages.yourOrder}>
          <Screening show={hold.show} />
          <PriceLines order={hold} sums={giftCardSums(hold, messages)} />
          <CodeBox {...checkout} giftCards={hold.giftCards} />
        </section>
        {hold.amountToPay.amount === 0 || hold.show.cinema.paymentProvider ? (
          <ContactForm hold={hold} checkout={checkout} shownStartsAt={shownStartsAt} />
        ) : (
          <NoOnlinePayment />
        )}
      </div>
    </div>
  );
}
