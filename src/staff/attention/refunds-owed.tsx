import { type ReactNode, useState } from 'react';
import { formatMoney, newIdempotencyKey } from 'usher-react';
import { perform, useAction } from '../api.ts';
import {
  type OwedRefundFragment as Refund,
  type PaymentMethod,
  SettleRefundDocument,
} from '../generated/operations.ts';
import { REFUND_RECORDED } from '../sales/outstanding.tsx';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { Concern, customerColumn, sinceColumn } from './concern.tsx';

const PAID_BY: Partial<Record<PaymentMethod, string>> = {
  CASH: 'Paid in cash',
  CARD: 'Paid by card',
  ONLINE: 'Paid online',
};

export function RefundsOwed({ refunds }: { refunds: readonly Refund[] }): ReactNode {
  const { cinema } = useStaff();
  const [paying, setPaying] = useState<Refund | null>(null);
  return (
    <>
      <Concern
        title="Refunds owed"
        about="The provider sends back what was paid online. Hand over the rest, and record it here."
        rows={refunds}
        columns={[
          customerColumn(cinema),
          sinceColumn(cinema),
          {
            title: 'Why',
            cell: ({ reason, method, owedStatus }) => (
              <>
                {reason ?? 'Cancelled'}
                <p className="small muted">{(method && PAID_BY[method]) ?? 'Paid elsewhere'}</p>
                {owedStatus === 'FAILED' && (
                  <p className="small">
                    The provider could not send it back. Contact the customer.
                  </p>
                )}
              </>
            ),
          },
          {
            title: 'Owed',
            kind: 'figure',
            cell: ({ owed }) => owed && <b>{formatMoney(owed, cinema.locale)}</b>,
          },
          {
            title: 'Actions',
            kind: 'actions',
            cell: (refund) =>
              refund.awaitsStaff ? (
                <button className="button compact" onClick={() => setPaying(refund)}>
                  Record as paid
                </button>
              ) : (
                <span className="tag">
                  {refund.owedStatus === 'PENDING' ? 'Pending at the provider' : 'On its way'}
                </span>
              ),
          },
        ]}
      />
      {paying && <RecordDialog refund={paying} onClose={() => setPaying(null)} />}
    </>
  );
}

/** For staff to answer a customer who asks. They are not counted in the menu, as staff owe nothing. */
export function PartnerRefunds({ refunds }: { refunds: readonly Refund[] }): ReactNode {
  const { cinema } = useStaff();
  return (
    <Concern
      title="Refunds that partners owe"
      about="A partner took this money, and gives it back. Do not hand it over."
      rows={refunds}
      columns={[
        customerColumn(cinema),
        sinceColumn(cinema),
        {
          title: 'Owed',
          kind: 'figure',
          cell: ({ owed }) => owed && <b>{formatMoney(owed, cinema.locale)}</b>,
        },
      ]}
    />
  );
}

function RecordDialog({ refund, onClose }: { refund: Refund; onClose: () => void }): ReactNode {
  const { locale } = useStaff().cinema;
  const { id: entryId, owed, hold } = refund;
  const record = useAction(async (usher, values: FormData) => {
    const method = textOf(values, 'method') as PaymentMethod;
    const shown = { expectedTotal: owed?.amount, idempotencyKey: newIdempotencyKey() };
    const input = { entryId, method, reference: textOf(values, 'reference'), ...shown };
    await perform(usher, SettleRefundDocument, input, REFUND_RECORDED);
    onClose();
  });
  const usual = refund.method === 'CASH' || refund.method === 'CARD' ? refund.method : 'EXTERNAL';
  return (
    <Dialog title={`Record ${owed ? formatMoney(owed, locale) : 'it'} as paid`} onClose={onClose}>
      <p className="muted byline">
        {[hold.booking?.number, hold.contact.name, hold.show.movie.title]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Form action={record} submit="Record the refund">
        <div className="fields">
          <Select label="Given back" name="method" defaultValue={usual}>
            <option value="CASH">In cash</option>
            <option value="CARD">On the card terminal</option>
            <option value="EXTERNAL">In another way</option>
          </Select>
          <Field label="Reference" name="reference" hint="Such as a receipt’s number." />
        </div>
      </Form>
    </Dialog>
  );
}
