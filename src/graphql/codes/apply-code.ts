import { discountOf } from '../../domain/prices.ts';
import { amountToPay } from '../../domain/sales/hold.ts';
import { applyCode, removeCode } from '../../features/codes/apply-code.ts';
import { builder } from '../builder.ts';
import { HOLD_ID } from '../ids.ts';
import { MoneyType } from '../money.ts';
import { mutation } from '../mutation.ts';
import { HoldType } from '../sales/hold.ts';
import { PricedSeatType } from '../sales/priced-seat.ts';

builder.objectFields(HoldType, (t) => ({
  discountCode: t.string({
    nullable: true,
    description: 'The discount code that it uses, as the cinema spells it.',
    resolve: (hold) => (hold.appliedCode ?? hold.exchange?.code)?.code,
  }),
  discount: t.field({
    type: MoneyType,
    description: 'What the code has taken off `total`.',
    resolve: ({ seats, currency }) => ({
      amount: discountOf(seats),
      currency,
    }),
  }),
  amountToPay: t.field({
    type: MoneyType,
    description: 'What the customer must pay to book it, after gift cards.',
    resolve: (hold) => ({ amount: amountToPay(hold), currency: hold.currency }),
  }),
}));

builder.interfaceField(PricedSeatType, 'discount', (t) =>
  t.field({
    type: MoneyType,
    description: 'What a code has taken off `price`.',
    resolve: ({ discount, currency }) => ({ amount: discount ?? 0, currency }),
  }),
);

mutation('applyCode', {
  description: 'Uses a discount code, in place of any other, or one more gift card on a hold.',
  input: {
    description: 'A code for a hold.',
    fields: (t) => ({
      holdId: t.id(HOLD_ID),
      code: t.string({ required: true, description: 'In any letter case and spacing.' }),
    }),
  },
  result: HoldType,
  resolve: applyCode,
});

mutation('removeCode', {
  description: "Takes a hold's discount code off, and gives its use back.",
  input: {
    description: 'A hold that is to pay the usual prices.',
    fields: (t) => ({ holdId: t.id(HOLD_ID) }),
  },
  result: HoldType,
  resolve: removeCode,
});
