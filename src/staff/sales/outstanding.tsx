import { type ReactNode, useState } from 'react';
import { formatMoney, newIdempotencyKey } from 'usher-react';
import { formatDateTime } from '../../ui/dates.ts';
import { perform, useAction } from '../api.ts';
import { PayButtons } from '../box-office/pay-buttons.tsx';
import {
  type DossierFragment as Booking,
  PayBookingDocument,
  type PaymentMethod,
  SettleRefundDocument,
} from '../generated/operations.ts';
import {
  CardPays,
  TenderButton,
  tenderOf,
  type TenderedCard,
} from '../gift-cards/tender-button.tsx';
import { ProblemNotice } from '../ui/problem-notice.tsx';

const HOW: Partial<Record<PaymentMethod, string>> = {
  CASH: 'in cash',
  CARD: 'on the card terminal',
};

export const REFUND_RECORDED = {
  TOTAL_CHANGED: 'Somebody else has recorded this refund already. Do not give it back again.',
};

export function AmountDue({ booking }: { booking: Booking }): ReactNode {
  const { id: bookingId, amountDue, payBy, onInvoice, show } = booking;
  const [card, setCard] = useState<TenderedCard | null>(null);
  const giftCard = tenderOf(card, amountDue.amount);
  const money = (amount: number): string =>
    formatMoney({ ...amountDue, amount }, show.cinema.locale);
  const pay = useAction(async (usher, method: PaymentMethod) => {
    const shown = { expectedTotal: amountDue.amount, idempotencyKey: newIdempotencyKey() };
    await perform(
      usher,
      PayBookingDocument,
      { bookingId, tenders: [{ method }], giftCard, ...shown },
      {
        NOTHING_TO_PAY: 'Somebody else has taken this payment already. Do not take it again.',
        TOTAL_CHANGED: 'Nothing was taken: the amount has changed. Check it, and press again.',
      },
    );
  });
  // A refusal outlives the panel, or the booking's new state would pass for this till's success.
  if (amountDue.amount === 0) return <ProblemNotice problem={pay.problem} />;
  return (
    <section className="side card due" aria-label="Take payment">
      {giftCard && <CardPays amount={money(giftCard.amount)} />}
      <p className="sum">
        To pay <b>{money(amountDue.amount - (giftCard?.amount ?? 0))}</b>
      </p>
      {payBy && <p className="small muted">Kept until {formatDateTime(payBy, show.cinema)}.</p>}
      <PayButtons action={pay}>
        {onInvoice && (
          <button className="button" onClick={() => pay.run('EXTERNAL')}>
            Bank transfer
          </button>
        )}
      </PayButtons>
      <TenderButton card={card} onChange={setCard} />
    </section>
  );
}

/** Lists refunds until staff record them as paid, since only then do they count in the cash-up. */
export function RefundsToHandOver({ booking }: { booking: Booking }): ReactNode {
  const { refundsToHandOver, show } = booking;
  const record = useAction(async (usher, entryId: string, expectedTotal: number) => {
    const input = { entryId, expectedTotal, idempotencyKey: newIdempotencyKey() };
    await perform(usher, SettleRefundDocument, input, REFUND_RECORDED);
  });
  return (
    <>
      {refundsToHandOver?.map(
        ({ id, owed, method }) =>
          owed && (
            <div key={id} className="usher-notice usher-warning hand-over" role="alert">
              <strong>
                Give back {formatMoney(owed, show.cinema.locale)}{' '}
                {(method && HOW[method]) ?? 'in another way'}.
              </strong>
              <button
                className="button primary"
                aria-disabled={record.isBusy}
                // Ignore a double click's second click, which could land on the next refund's
                // button.
                onClick={(event) => event.detail < 2 && record.run(id, owed.amount)}
              >
                Record as paid
              </button>
            </div>
          ),
      )}
      <ProblemNotice problem={record.problem} />
    </>
  );
}
