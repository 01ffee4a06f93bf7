import type { ReactNode } from 'react';
import { formatFullDate } from '../ui/dates.ts';
import { PriceLines } from '../checkout/price-lines.tsx';
import type { PurchaseFragment } from '../generated/shop.ts';

/** The record of what was paid and refunded, which is still shown after a cancellation. */
export function Receipt({ booking }: { booking: PurchaseFragment }): ReactNode {
  const { paid, refunded, refundOwed, createdAt, show } = booking;
  const sums = Object.entries({ Paid: paid, Refunded: refunded, 'Still to refund': refundOwed });
  return (
    <section className="usher-receipt usher-card usher-stack" aria-labelledby="receipt-title">
      <div>
        <h2 id="receipt-title">Receipt</h2>
        <p className="usher-small usher-muted">
          Booked on {formatFullDate(createdAt, show.cinema)}
        </p>
      </div>
      <PriceLines order={booking} sums={sums.filter(([, { amount }]) => amount > 0)} />
    </section>
  );
}
