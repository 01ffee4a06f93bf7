import type { ReactNode } from 'react';
import { formatMoney, newIdempotencyKey } from 'usher-react';
import { formatDateTime } from '../../ui/dates.ts';
import { accepted, useAction } from '../api.ts';
import { PayButtons } from '../box-office/pay-buttons.tsx';
import { untilAnswered } from '../box-office/until-answered.ts';
import {
  type DossierFragment as Booking,
  PayBookingDocument,
  type PaymentMethod,
  SettleRefundDocument,
} from '../generated/operations.ts';
import { ProblemNotice } from '../ui/problem-notice.tsx';

const HOW: Partial<Record<PaymentMethod, string>> = {
  CASH: 'in cash',
  CARD: 'on the card terminal',
};

export function AmountDue({ booking }: { booking: Booking }): ReactNode {
  const { id: bookingId, amountDue, payBy, onInvoice, show } = booking;
  const pay = useAction(async (usher, method: PaymentMethod) => {
    const tenders = [{ method, amount: amountDue.amount }];
    const input = { bookingId, tenders, idempotencyKey: newIdempotencyKey() };
    accepted(await untilAnswered(() => usher.request(PayBookingDocument, { input })));
  });
  return (
    <section className="side card due" aria-label="Take payment">
      <p className="sum">
        To pay <b>{formatMoney(amountDue, show.cinema.locale)}</b>
      </p>
      {payBy && <p className="small muted">Kept until {formatDateTime(payBy, show.cinema)}.</p>}
      <PayButtons action={pay}>
        {onInvoice && (
          <button className="button" onClick={() => pay.run('EXTERNAL')}>
            Bank transfer
          </button>
        )}
      </PayButtons>
    </section>
  );
}

/** Lists refunds until staff record them as paid, since only then do they count in the cash-up. */
export function RefundsToHandOver({ booking: { ledger, show } }: { booking: Booking }): ReactNode {
  const record = useAction(async (usher, entryId: string) => {
    accepted(
      await untilAnswered(() => usher.request(SettleRefundDocument, { input: { entryId } })),
    );
  });
  return (
    <>
      {ledger?.map(
        ({ id, awaitsStaff, owed, method }) =>
          awaitsStaff &&
          owed && (
            <div key={id} className="notice warning hand-over" role="alert">
              <strong>
                Give back {formatMoney(owed, show.cinema.locale)}{' '}
                {(method && HOW[method]) ?? 'in another way'}.
              </strong>
              <button
                className="button primary"
                aria-disabled={record.isBusy}
                // Ignore a double click's second click, which could land on the next refund's
                // button.
                onClick={(event) => event.detail < 2 && record.run(id)}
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
