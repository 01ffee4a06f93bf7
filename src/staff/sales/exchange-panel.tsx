import { type ReactNode, useState } from 'react';
import { formatMoney, newIdempotencyKey, useSeatMap } from 'usher-react';
import { useLocation } from 'wouter';
import { formatDateTime } from '../../ui/dates.ts';
import { Notice } from '../../ui/notice.tsx';
import { useQuery } from '../../ui/queries.ts';
import { perform, useAction } from '../api.ts';
import { PayButtons } from '../box-office/pay-buttons.tsx';
import { SeatLine } from '../box-office/seat-line.tsx';
import {
  type BillingFragment,
  type DossierFragment,
  ExchangeBookingDocument,
  ExchangeQuoteDocument,
  type PaymentMethod,
  type QuoteFragment as Quote,
} from '../generated/operations.ts';
import {
  CardPays,
  TenderButton,
  tenderOf,
  type TenderedCard,
} from '../gift-cards/tender-button.tsx';
import { count } from '../ui/count.ts';
import { ProblemNotice } from '../ui/problem-notice.tsx';
import { labelList } from '../ui/seat-names.ts';
import { AlreadySeen } from './cancel-dialog.tsx';

const QUOTE_EVERY_MS = 5000;

interface Props {
  readonly booking: DossierFragment;
  readonly show: BillingFragment;
  readonly seats: string[];
  /** Those of `seats` that somebody else has taken since they were picked. */
  readonly lost: string[];
}

export function ExchangePanel({ booking, show, seats, lost }: Props): ReactNode {
  const { cinema } = booking.show;
  const [, navigate] = useLocation();
  const { prices } = useSeatMap(show.id);
  const [types, setTypes] = useState<Partial<Record<string, string>>>({});
  const ticketTypes = seats.flatMap((seat) =>
    types[seat] ? { seat, ticketType: types[seat] } : [],
  );
  const [card, setCard] = useState<TenderedCard | null>(null);
  const wanted = { bookingId: booking.id, showId: show.id, seats, ticketTypes };

  const exchange = useAction(async (usher, { difference }: Quote, method?: PaymentMethod) => {
    const paid = method && { tenders: [{ method }], giftCard: tenderOf(card, difference.amount) };
    const input = {
      ...wanted,
      ...paid,
      expectedTotal: difference.amount,
      expectedStartsAt: show.startsAt,
      idempotencyKey: newIdempotencyKey(),
    };
    const made = await perform(usher, ExchangeBookingDocument, input, {
      TOTAL_CHANGED: 'Nothing was exchanged: the amount has changed. Check it, and press again.',
      SHOW_MOVED:
        'Nothing was exchanged: the show has another time now. Check it, and press again.',
    });
    navigate(`/bookings/${made.id}`, { replace: true });
  });

  // This exchange takes the seats too, and the map may show that before the answer comes.
  const isTaken = lost.length > 0 && !exchange.isBusy;
  const isQuotable = seats.length > 0 && !isTaken;
  const answer = useQuery(ExchangeQuoteDocument, isQuotable ? wanted : null, {
    refreshInterval: exchange.isBusy ? 0 : QUOTE_EVERY_MS,
  }).data?.result;
  const quote = answer && 'difference' in answer ? answer : null;
  const takesMoney = quote && quote.difference.amount > 0 && booking.amountDue.amount === 0;
  const byCard = takesMoney ? (tenderOf(card, quote.difference.amount)?.amount ?? 0) : 0;

  return (
    <section className="side card" aria-label="New seats">
      <div>
        <h2>{show.movie.title}</h2>
        <p className="small muted">{formatDateTime(show.startsAt, cinema)}</p>
      </div>
      {show.id !== booking.show.id && <AlreadySeen show={booking.show} tickets={booking.seats} />}
      {isTaken && (
        <Notice tone="warning" title={`Somebody else has taken ${labelList(lost)}.`}>
          <p>Pick another seat in its place.</p>
        </Notice>
      )}
      {seats.length !== booking.seats.length && (
        <p className="muted">
          The booking has {count(booking.seats.length, 'seat')}. Pick all that it is to have.
        </p>
      )}
      <ul className="lines">
        {quote?.seats.map((seat) => (
          <SeatLine
            key={seat.label}
            seat={seat}
            offers={prices.get(seat.category)}
            locale={cinema.locale}
            isFixed={exchange.isBusy}
            onChoose={(name) => setTypes({ ...types, [seat.label]: name })}
          />
        ))}
      </ul>
      {quote && byCard > 0 && (
        <CardPays amount={formatMoney({ ...quote.difference, amount: byCard }, cinema.locale)} />
      )}
      <p className="sum" role="status">
        {quote && <Settlement booking={booking} quote={quote} byCard={byCard} />}
      </p>
      {quote &&
        booking.amountDue.amount === 0 &&
        quote.refund.amount < -quote.difference.amount && (
          <p className="small muted">
            The new seats cost less, but the rest was refunded earlier or was never paid.
          </p>
        )}
      <ProblemNotice problem={answer && 'message' in answer ? answer : exchange.problem} />
      {takesMoney && (
        <PayButtons
          action={{
            isBusy: exchange.isBusy,
            problem: null,
            run: (method) => exchange.run(quote, method),
          }}
        />
      )}
      {takesMoney && <TenderButton card={card} onChange={setCard} />}
      {quote && !takesMoney && (
        <button
          className="button primary"
          aria-disabled={exchange.isBusy}
          onClick={() => exchange.run(quote)}
        >
          Exchange
        </button>
      )}
    </section>
  );
}

interface SettlementProps {
  readonly booking: DossierFragment;
  readonly quote: Quote;
  /** The part of the difference that a gift card pays. */
  readonly byCard: number;
}

/** The money that will change hands, which for cheaper seats may be less than the difference. */
function Settlement({ booking, quote, byCard }: SettlementProps): ReactNode {
  const { amountDue, show } = booking;
  const { difference, refund } = quote;
  const line = (words: string, amount: number): ReactNode => (
    <>
      {words} <b>{formatMoney({ ...difference, amount }, show.cinema.locale)}</b>
    </>
  );
  if (amountDue.amount > 0) return line('Then due', amountDue.amount + difference.amount);
  return difference.amount < 0
    ? line('To refund', refund.amount)
    : line('To pay', difference.amount - byCard);
}
