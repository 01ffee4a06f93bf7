import type { ReactNode } from 'react';
import { formatFullDate } from '../ui/dates.ts';
import { PriceLines } from '../checkout/price-lines.tsx';
import type { PurchaseFragment } from '../generated/shop.ts';
import { useRegion, useWording } from '../messages.ts';

/** The record of what was paid and refunded, which is still shown after a cancellation. */
export function Receipt({ booking }: { booking: PurchaseFragment }): ReactNode {
  const { paid, refunded, refundOwed, createdAt, show } = booking;
  const { messages } = useWording();
  const region = useRegion(show.cinema);
  const sums = [
    [messages.paid, paid],
    [messages.refunded, refunded],
    [messages.stillToRefund, refundOwed],
  ] as const;
  return (
    <section className="usher-receipt usher-card usher-stack" aria-labelledby="receipt-title">
      <div>
        <h2 id="receipt-title">{messages.receipt}</h2>
        <p className="usher-small usher-muted">
          {messages.bookedOn({ date: formatFullDate(createdAt, region) })}
        </p>
      </div>
      <PriceLines order={booking} sums={sums.filter(([, { amount }]) => amount > 0)} />
    </section>
  );
}
