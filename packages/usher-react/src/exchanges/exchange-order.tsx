import { type ReactNode, useEffect, useRef } from 'react';
import { ContactForm } from '../checkout/contact-form.tsx';
import { LastAttempt } from '../checkout/last-attempt.tsx';
import { NoOnlinePayment } from '../checkout/no-online-payment.tsx';
import { giftCardSums, PriceLines } from '../checkout/price-lines.tsx';
import type { CheckoutControls } from '../checkout/use-checkout.ts';
import type { Order } from '../checkout/use-order.ts';
import { CodeBox } from '../codes/code-box.tsx';
import { Screening } from '../film/screening.tsx';
import type { SwapFragment } from '../generated/shop.ts';
import { useRegion, useWording } from '../messages.ts';
import { namesOfSeats } from '../seats/places.ts';
import { formatDateTime, formatTime } from '../ui/dates.ts';
import { Icon } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';
import { Message } from '../ui/message.tsx';

interface Props {
  readonly hold: Order;
  readonly exchange: SwapFragment;
  readonly checkout: CheckoutControls;
}

/** The checkout of an exchange: the new tickets against the old, and the difference. */
export function ExchangeOrder({ hold, exchange, checkout }: Props): ReactNode {
  const { messages } = useWording();
  const region = useRegion(hold.show.cinema);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const { booking, stayingSeats, credit, refund } = exchange;
  const toBooking = { page: 'booking', booking } as const;
  if (hold.status !== 'ACTIVE') {
    const back = (
      <Link className="usher-button usher-primary" to={toBooking}>
        {messages.backToBooking}
      </Link>
    );
    return (
      <Message icon="clock" title={messages.notExchanged} actions={back}>
        {messages.notExchangedHelp}
      </Message>
    );
  }

  const seats = [...stayingSeats, ...hold.seats];
  const total = { ...credit, amount: seats.reduce((sum, { price }) => sum + price.amount, 0) };
  const isRefund = refund.amount > 0;
  const difference = isRefund
    ? ([messages.differenceBack, refund] as const)
    : ([messages.differenceToPay, hold.amountToPay] as const);
  const byCard = giftCardSums(hold, messages);
  const sums = [
    [messages.oldTicketsWorth, credit] as const,
    ...(byCard.length > 0 ? byCard : [difference]),
  ];
  const old = {
    seats: namesOfSeats(
      booking.seats.map(({ label }) => label),
      messages,
    ).join(', '),
    film: booking.show.movie.title,
    time: formatDateTime(booking.show.startsAt, region),
  };
  return (
    <div className="usher-order usher-wrap usher-body usher-stack">
      <div className="usher-order-heading usher-row">
        <div>
          <Link className="usher-back usher-small" to={toBooking}>
            <Icon name="back" /> {messages.keepTickets}
          </Link>
          <h1 ref={heading} tabIndex={-1}>
            {messages.exchangeHeading}
          </h1>
        </div>
        <p className="usher-small usher-muted">
          {messages.heldUntil({ time: formatTime(hold.expiresAt, region) })}
        </p>
      </div>
      <LastAttempt hold={hold} />
      <div className="usher-order-columns">
        <section className="usher-card usher-stack" aria-label={messages.newTickets}>
          <Screening show={hold.show} />
          <PriceLines order={{ ...hold, seats, total }} sums={sums} />
          <p className="usher-small usher-muted">
            {booking.seats.length > 0 && messages.inPlaceOf(old)}{' '}
            {isRefund && messages.refundGoesBack}
          </p>
          {total.amount > credit.amount && (
            <CodeBox {...checkout} code={null} giftCards={hold.giftCards} />
          )}
        </section>
        {hold.amountToPay.amount === 0 || hold.show.cinema.paymentProvider ? (
          <ContactForm hold={hold} checkout={checkout} shownStartsAt={undefined} />
        ) : (
          <NoOnlinePayment />
        )}
      </div>
    </div>
  );
}
