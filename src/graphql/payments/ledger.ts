import { may } from '../../domain/caller.ts';
import { sum } from '../../domain/money.ts';
import {
  moneyOnly,
  ofKind,
  owedOf,
  receiptsOf,
  refundable,
  refunded,
  total,
  type Ledger,
  type LedgerEntry,
} from '../../domain/payments/ledger.ts';
import { awaitsStaff } from '../../domain/payments/refund-status.ts';
import { added } from '../../domain/payments/parts.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import { findLedgers } from '../../features/payments/find-payments.ts';
import { findHolds } from '../../features/sales/find-sales.ts';
import { wordReason } from '../../messages/words.ts';
import { builder } from '../builder.ts';
import { LANGUAGE } from '../languages/argument.ts';
import { ChannelType } from '../channel.ts';
import type { Context } from '../context.ts';
import { MoneyType } from '../money.ts';
import { BookingType } from '../sales/booking.ts';
import { HoldType } from '../sales/hold.ts';

export const PaymentMethodType = builder.enumType('PaymentMethod', {
  description: 'How money was taken or given back.',
  values: {
    ONLINE: { description: 'Through the payment provider.' },
    CASH: { description: 'In cash.' },
    CARD: { description: "On the cinema's own card terminal." },
    COMPLIMENTARY: { description: 'Given free. No money moves.' },
    EXTERNAL: { description: "In some other way, such as through a partner's own checkout." },
    IMPORTED: { description: 'In the system that the booking was imported from. In no cash-up.' },
    GIFT_CARD: { description: 'From or back to a gift card, which `applyCode` puts on a hold.' },
  },
});

const LedgerEntryKindType = builder.enumType('LedgerEntryKind', {
  description:
    'PAYMENT, TRANSFER_IN and AMOUNT_DUE, less REFUND_DUE and TRANSFER_OUT, equal ' +
    "a booking's total plus ADJUSTMENT.",
  values: {
    PAYMENT: { description: 'Money came in.' },
    REFUND_DUE: { description: 'Some of a PAYMENT became due back. No money moved.' },
    REFUND: { description: 'Money went out, for a REFUND_DUE.' },
    REFUND_FAILED: { description: 'A refund failed. Its amount came back: 0 if it never left.' },
    ADJUSTMENT: { description: 'Kept for cancelled seats or, if negative, given for live ones.' },
    AMOUNT_DUE: { description: 'Became payable later or, if negative, ceased to be.' },
    TRANSFER_OUT: { description: 'Went to the booking that this was exchanged for.' },
    TRANSFER_IN: { description: 'Came from the booking that this replaces.' },
    REFUND_PENDING: { description: 'The provider accepted a refund, and had not yet paid it.' },
    REFUND_WITHHELD: {
      description: 'A dispute returned this much of a REFUND_DUE or, if negative, was won.',
    },
    DISPUTE_OPENED: { description: "Money went out: the customer's bank took it back." },
    DISPUTE_WON: { description: 'The money of a DISPUTE_OPENED came back.' },
    DISPUTE_LOST: { description: 'The money of a DISPUTE_OPENED stays with the customer.' },
  },
});

export const LedgerEntryType = builder.objectRef<LedgerEntry>('LedgerEntry');

LedgerEntryType.implement({
  description: "One line of a booking's account. It never changes.",
  fields: (t) => ({
    id: t.exposeID('id', { description: "The entry's id." }),
    kind: t.expose('kind', { type: LedgerEntryKindType, description: 'What happened.' }),
    method: t.expose('method', {
      type: PaymentMethodType,
      nullable: true,
      description: 'Null for an ADJUSTMENT or an AMOUNT_DUE.',
    }),
    channel: t.expose('channel', { type: ChannelType, description: 'Where it was paid.' }),
    total: t.field({
      type: MoneyType,
      description: 'The whole amount.',
      resolve: (entry) => entry,
    }),
    fee: t.field({
      type: MoneyType,
      description: 'The booking fees within `total`.',
      resolve: ({ fee, currency }) => ({ amount: fee, currency }),
    }),
    tax: t.field({
      type: MoneyType,
      description: 'The tax within `total`.',
      resolve: ({ tax, currency }) => ({ amount: tax, currency }),
    }),
    owed: t.field({
      type: MoneyType,
      nullable: true,
      description: 'Of a REFUND_DUE, what has still to reach the customer.',
      resolve: async (entry, _, { get }) =>
        entry.kind === 'REFUND_DUE'
          ? { ...owedOf(await get(findLedgers, entry.holdId), entry), currency: entry.currency }
          : null,
    }),
    awaitsStaff: t.boolean({
      description: 'Whether it is a refund that staff must hand over, and then `recordRefund`.',
      resolve: async (entry, _, { get }) =>
        entry.kind === 'REFUND_DUE' && awaitsStaff(await get(findLedgers, entry.holdId), entry),
    }),
    reference: t.exposeString('reference', {
      nullable: true,
      description: 'How the provider, the card terminal or the partner knows it.',
    }),
    reason: t.string({
      nullable: true,
      description: 'Why, if that was given. Null for anyone but staff.',
      args: { language: t.arg.string(LANGUAGE) },
      resolve: ({ reason }, { language }, { caller }) =>
        reason && may(caller, 'sell') ? wordReason(reason, language) : null,
    }),
    at: t.expose('at', { type: 'DateTime', description: 'When it was recorded.' }),
    actorName: t.string({
      nullable: true,
      description:
        'Its author. Null when Usher or the provider acted alone, and for all but staff.',
      resolve: ({ actorName }, _, { caller }) => (may(caller, 'sell') ? actorName : null),
    }),
    hold: t.field({
      type: HoldType,
      description: 'The sale, which leads to its booking.',
      resolve: (entry, _, { get }) => get(findHolds, entry.holdId),
    }),
  }),
});

builder.objectFields(BookingType, (t) => ({
  ledger: t.field({
    type: [LedgerEntryType],
    nullable: true,
    description: 'Its payments and refunds, oldest first. Null for anyone but staff.',
    args: {
      includePending: t.arg.boolean({ description: 'Also give the REFUND_PENDING entries.' }),
    },
    resolve: async (booking, { includePending }, context) => {
      if (!may(context.caller, 'sell')) return null;
      const ledger = await ledgerOf(booking, context);
      if (!ledger.every(({ cinemaId }) => may(context.caller, 'sell', cinemaId))) return null;
      return ledger.filter(({ kind }) => includePending || kind !== 'REFUND_PENDING');
    },
  }),
  paid: t.field({
    type: MoneyType,
    description: 'The money that was taken for it, or for one that it replaces, before any refund.',
    resolve: async (booking, _, context) => {
      const { amount } = added(receiptsOf(moneyOnly(await ledgerOf(booking, context))));
      return { amount, currency: booking.currency };
    },
  }),
  refunded: t.field({
    type: MoneyType,
    description: 'The money that has gone back to the customer.',
    resolve: async (booking, _, context) => {
      const { amount } = refunded(moneyOnly(await ledgerOf(booking, context)));
      return { amount, currency: booking.currency };
    },
  }),
  refundable: t.field({
    type: MoneyType,
    description: 'The money that was paid and is not yet due back, which `refundBooking` can give.',
    resolve: async (booking, _, context) => ({
      amount: refundable(await ledgerOf(booking, context)),
      currency: booking.currency,
    }),
  }),
  amountDue: t.field({
    type: MoneyType,
    description: 'What has still to be paid, on a reservation or an invoice.',
    resolve: async (booking, _, context) => {
      const { amount } = total(await ledgerOf(booking, context), 'AMOUNT_DUE');
      return { amount, currency: booking.currency };
    },
  }),
  refundOwed: t.field({
    type: MoneyType,
    description: 'The money that has still to go back.',
    resolve: async (booking, _, context) => {
      const ledger = await ledgerOf(booking, context);
      const amount = sum(ofKind(ledger, 'REFUND_DUE'), (due) => owedOf(ledger, due).amount);
      return { amount, currency: booking.currency };
    },
  }),
}));

async function ledgerOf({ holdId }: Booking, { find }: Context): Promise<Ledger> {
  return (await find(findLedgers, holdId)) ?? [];
}
