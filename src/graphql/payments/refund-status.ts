import { disputed, owedOf, type LedgerEntry } from '../../domain/payments/ledger.ts';
import { owedStatusOf, refundParts, type RefundPart } from '../../domain/payments/refund-status.ts';
import { entriesOf } from '../../domain/payments/payment.ts';
import { findLedgers } from '../../features/payments/find-payments.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';
import { BookingType } from '../sales/booking.ts';
import { LedgerEntryType } from './ledger.ts';
import { PaymentType } from './payment.ts';

const RefundStatusType = builder.enumType('RefundStatus', {
  description: 'Where money that became due back stands.',
  values: {
    SENDING: { description: 'Usher is asking the payment provider to send it.' },
    PENDING: { description: 'The provider has accepted it, and has not yet paid it.' },
    FAILED: { description: 'The provider could not send it, so staff must hand it over.' },
    TO_COLLECT: {
      description:
        'It was not paid online, so staff or the partner that took it must give it back.',
    },
    PAID: { description: 'It has gone back.' },
    DISPUTED: { description: "It is not owed, because the customer's bank has taken it back." },
  },
});

const RefundPartType = builder
  .objectRef<RefundPart & Pick<LedgerEntry, 'currency'>>('RefundPart')
  .implement({
    description: "So much of a booking's refunds as has one status.",
    fields: (t) => ({
      status: t.expose('status', { type: RefundStatusType, description: 'Where it stands.' }),
      total: t.field({ type: MoneyType, description: 'How much.', resolve: (part) => part }),
    }),
  });

builder.objectField(BookingType, 'refunds', (t) =>
  t.field({
    type: [RefundPartType],
    description: 'All the money that became due back, by where it stands.',
    extensions: { cost: { listSize: 2 } },
    resolve: async ({ holdId, currency }, _, { find }) =>
      refundParts((await find(findLedgers, holdId)) ?? []).map((part) => ({ ...part, currency })),
  }),
);

builder.objectField(LedgerEntryType, 'owedStatus', (t) =>
  t.field({
    type: RefundStatusType,
    nullable: true,
    description: 'Where `owed` stands. Null if nothing is owed.',
    resolve: async (entry, _, { get }) => {
      if (entry.kind !== 'REFUND_DUE') return null;
      const ledger = await get(findLedgers, entry.holdId);
      return owedOf(ledger, entry).amount > 0 ? owedStatusOf(ledger, entry) : null;
    },
  }),
);

builder.objectFields(PaymentType, (t) => ({
  disputed: t.field({
    type: MoneyType,
    description: "What the customer's bank has taken back, in disputes that are open or lost.",
    resolve: async (payment, _, { find }) => {
      const own = entriesOf((await find(findLedgers, payment.holdId)) ?? [], payment);
      return { amount: disputed(own).amount, currency: payment.currency };
    },
  }),
  disputedAt: t.expose('disputedAt', {
    type: 'DateTime',
    nullable: true,
    description: 'When Usher learnt of a dispute that is still open. Null if none is.',
  }),
}));
