import { returnedToGiftCards } from '../../domain/payments/ledger.ts';
import type { GiftCardShare } from '../../domain/sales/hold.ts';
import { removeGiftCard } from '../../features/gift-cards/spend.ts';
import { findLedgers } from '../../features/payments/find-payments.ts';
import { builder } from '../builder.ts';
import { GIFT_CARD_ID, HOLD_ID } from '../ids.ts';
import { MoneyType } from '../money.ts';
import { mutation } from '../mutation.ts';
import { BookingType } from '../sales/booking.ts';
import { HoldType } from '../sales/hold.ts';
import { ENDING } from './gift-card.ts';

export const GiftCardTenderInput = builder.inputType('GiftCardTenderInput', {
  description: 'What a gift card pays of a reservation or an invoice.',
  fields: (t) => ({
    code: t.string({ required: true, description: "The card's code." }),
    amount: t.int({ required: true, description: 'In minor units. TOTAL_CHANGED if it has less.' }),
  }),
});

const ShareType = builder
  .objectRef<GiftCardShare & { currency: string }>('GiftCardShare')
  .implement({
    description: 'What one gift card pays of a hold.',
    fields: (t) => ({
      giftCardId: t.exposeID('id', { description: "The card's id." }),
      ending: t.exposeString('ending', ENDING),
      total: t.field({ type: MoneyType, description: 'How much.', resolve: (share) => share }),
    }),
  });

builder.objectField(HoldType, 'giftCards', (t) =>
  t.field({
    type: [ShareType],
    description: 'The gift cards that pay for it, in the order in which they were applied.',
    extensions: { cost: { listSize: 2 } },
    resolve: ({ giftCards, currency }) =>
      (giftCards ?? []).map((share) => ({ ...share, currency })),
  }),
);

builder.objectField(BookingType, 'refundedToGiftCards', (t) =>
  t.field({
    type: MoneyType,
    description: 'The part of `refunded` that went back to gift cards.',
    resolve: async ({ holdId, currency }, _, { find }) => {
      return { amount: returnedToGiftCards((await find(findLedgers, holdId)) ?? []), currency };
    },
  }),
);

mutation('removeGiftCard', {
  description: 'Takes a gift card off a hold, and gives its money back.',
  input: {
    description: 'A hold and one of its cards.',
    fields: (t) => ({ holdId: t.id(HOLD_ID), giftCardId: t.id(GIFT_CARD_ID) }),
  },
  result: HoldType,
  resolve: removeGiftCard,
});
