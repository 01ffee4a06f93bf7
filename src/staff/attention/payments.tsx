import type { ReactNode } from 'react';
import { formatMoney, type Money } from 'usher-react';
import { accepted, useAction } from '../api.ts';
import { type AttentionQuery, RetryPaymentDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import type { Column } from '../ui/table.tsx';
import { Concern, customerColumn, sinceColumn } from './concern.tsx';

type Unsettled = AttentionQuery['unsettled'];

export function Disputes({ disputes }: Pick<Unsettled, 'disputes'>): ReactNode {
  const { cinema } = useStaff();
  return (
    <Concern
      title="Disputes"
      about="The customer’s bank has taken this money back. Answer in the provider’s dashboard before its deadline, and do not refund it by hand."
      rows={disputes.map((row) => ({ ...row, createdAt: row.disputedAt ?? row.createdAt }))}
      columns={[customerColumn(cinema), sinceColumn(cinema), takenBackColumn(cinema.locale)]}
    />
  );
}

export function GiftCardDisputes({
  giftCardDisputes,
}: Pick<Unsettled, 'giftCardDisputes'>): ReactNode {
  const { cinema } = useStaff();
  return (
    <Concern
      title="Disputed gift cards"
      about="The buyer’s bank has taken this money back, so it has come off the card. Answer in the provider’s dashboard before its deadline."
      rows={giftCardDisputes.map(({ giftCard, disputedAt, disputed }) => ({
        ...giftCard,
        createdAt: disputedAt,
        disputed,
      }))}
      columns={[
        {
          title: 'Card',
          cell: ({ ending, recipientName, recipientEmail }) => (
            <>
              <b>…{ending}</b> {[recipientName, recipientEmail].filter(Boolean).join(' · ')}
            </>
          ),
        },
        sinceColumn(cinema),
        takenBackColumn(cinema.locale),
      ]}
    />
  );
}

function takenBackColumn(locale: string): Column<{ disputed: Money }> {
  return {
    title: 'Taken back',
    kind: 'figure',
    cell: ({ disputed }) => <b>{formatMoney(disputed, locale)}</b>,
  };
}

export function UnsettledPayments({ payments }: Pick<Unsettled, 'payments'>): ReactNode {
  const { cinema } = useStaff();
  return (
    <Concern
      title="Unsettled payments"
      about="Usher keeps asking the provider. If one stays for hours, look it up in their dashboard."
      rows={payments}
      columns={[
        customerColumn(cinema),
        sinceColumn(cinema),
        {
          title: 'Waiting to be',
          cell: ({ status }) => (status === 'AUTHORIZED' ? 'Taken' : 'Released'),
        },
        { title: 'Amount', kind: 'figure', cell: ({ total }) => formatMoney(total, cinema.locale) },
        { title: 'Actions', kind: 'actions', cell: ({ id }) => <TryNow paymentId={id} /> },
      ]}
    />
  );
}

function TryNow({ paymentId }: { paymentId: string }): ReactNode {
  const retry = useAction(async (usher) => {
    accepted(await usher.request(RetryPaymentDocument, { input: { paymentId } }));
  });
  return (
    <>
      <button className="button compact" aria-disabled={retry.isBusy} onClick={() => retry.run()}>
        Try now
      </button>
      <p role="status" className="small">
        {retry.problem?.message}
      </p>
    </>
  );
}
