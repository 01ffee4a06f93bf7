import type { ReactNode } from 'react';
import { formatMoney, newIdempotencyKey } from 'usher-react';
import { useLocation } from 'wouter';
import { formatDateTime } from '../../ui/dates.ts';
import { Notice } from '../../ui/notice.tsx';
import { useQuery } from '../../ui/queries.ts';
import { accepted, useAction } from '../api.ts';
import { PayButtons } from '../box-office/pay-buttons.tsx';
import { untilAnswered } from '../box-office/until-answered.ts';
import {
  type BillingFragment,
  type DossierFragment,
  ExchangeBookingDocument,
  ExchangeQuoteDocument,
  type PaymentMethod,
} from '../generated/operations.ts';
import { count } from '../ui/count.ts';
import { ProblemNotice } from '../ui/problem-notice.tsx';

interface Props {
  readonly booking: DossierFragment;
  readonly show: BillingFragment;
  readonly seats: string[];
}

export function ExchangePanel({ booking, show, seats }: Props): ReactNode {
  const { cinema } = booking.show;
  const [, navigate] = useLocation();
  const wanted = { bookingId: booking.id, showId: show.id, seats };
  const answer = useQuery(ExchangeQuoteDocument, seats.length > 0 ? wanted : null).data?.result;
  const quote = answer && 'difference' in answer ? answer : null;
  const difference = quote?.difference.amount ?? 0;
  const isPaid = booking.amountDue.amount === 0;
  const usedCount = booking.seats.filter((seat) => seat.checkedInAt).length;

  const exchange = useAction(async (usher, method?: PaymentMethod) => {
    const tenders = method && [{ method, amount: difference }];
    const input = { ...wanted, tenders, idempotencyKey: newIdempotencyKey() };
    const made = accepted(
      await untilAnswered(() => usher.request(ExchangeBookingDocument, { input })),
    );
    navigate(`/bookings/${made.id}`, { replace: true });
  });

  const change = isPaid ? (difference < 0 ? 'Cheaper by' : 'To pay') : 'Then due';
  const amount = isPaid ? Math.abs(difference) : booking.amountDue.amount + difference;
  return (
    <section className="side card" aria-label="New seats">
      <div>
        <h2>{show.movie.title}</h2>
        <p className="small muted">{formatDateTime(show.startsAt, cinema)}</p>
      </div>
      {usedCount > 0 && show.id !== booking.show.id && (
        <Notice tone="warning" title={`${count(usedCount, 'ticket')} used already`}>
          <p>The new tickets will admit again.</p>
        </Notice>
      )}
      {seats.length !== booking.seats.length && (
        <p className="muted">
          The booking has {count(booking.seats.length, 'seat')}. Pick all that it is to have.
        </p>
      )}
      <ul className="lines">
        {quote?.seats.map(({ label, ticketType, price }) => (
          <li key={label}>
            <b>{label}</b>
            <span>{ticketType.name}</span>
            {formatMoney(price, cinema.locale)}
          </li>
        ))}
      </ul>
      <p className="sum" role="status">
        {quote && (
          <>
            {change} <b>{formatMoney({ ...quote.difference, amount }, cinema.locale)}</b>
          </>
        )}
      </p>
      {answer && 'message' in answer && <ProblemNotice problem={answer} />}
      {quote &&
        (isPaid && difference > 0 ? (
          <PayButtons action={exchange} />
        ) : (
          <>
            <ProblemNotice problem={exchange.problem} />
            <button
              className="button primary"
              aria-disabled={exchange.isBusy}
              onClick={() => exchange.run()}
            >
              Exchange
            </button>
          </>
        ))}
    </section>
  );
}
