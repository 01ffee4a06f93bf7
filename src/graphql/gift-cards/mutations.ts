import type { GiftCardPurchase } from '../../db/generated/client.ts';
import { buyGiftCard, checkGiftCardPurchase } from '../../features/gift-cards/buy.ts';
import { giftCardAsIssued } from '../../features/gift-cards/find-gift-cards.ts';
import { issueGiftCard } from '../../features/gift-cards/issue.ts';
import { refundGiftCard, replaceGiftCard, stopGiftCard } from '../../features/gift-cards/stop.ts';
import { builder } from '../builder.ts';
import { CINEMA_ID, GIFT_CARD_ID } from '../ids.ts';
import { MoneyType } from '../money.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { PaymentMethodType } from '../payments/ledger.ts';
import { TenderInput } from '../sales/booking-mutations.ts';
import { CONTACT } from '../sales/contact.ts';
import { GiftCardType } from './gift-card.ts';

const AMOUNT = { required: true, description: 'What it is worth, in minor units.' } as const;
const MESSAGE = { description: "The giver's words, for the mail. At most 500 characters." };
const RECIPIENT = 'Whom it is for. With an email address, the code is mailed to them.';

const StatusType = builder.enumType('GiftCardPurchaseStatus', {
  description: 'How far buying a gift card has come.',
  values: {
    PENDING: { description: 'The buyer can still pay.' },
    PAID: { description: 'The money is taken, and the card exists.' },
    FAILED: { description: 'No money was taken, and none can be.' },
  },
});

const PurchaseType = builder.objectRef<GiftCardPurchase>('GiftCardPurchase').implement({
  description: 'One attempt to buy a gift card online.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The purchase's id." }),
    status: t.expose('status', { type: StatusType, description: 'How far it has come.' }),
    total: t.field({ type: MoneyType, description: 'The price.', resolve: (purchase) => purchase }),
    checkoutUrl: t.string({
      nullable: true,
      description: 'Where to send the buyer. Null unless it is PENDING.',
      resolve: ({ status, checkoutUrl }) => (status === 'PENDING' ? checkoutUrl : null),
    }),
    giftCard: t.field({
      type: GiftCardType,
      nullable: true,
      description: 'Null until it is PAID. The code of a replacement is not shown.',
      resolve: ({ id }, _, { services }) => giftCardAsIssued(services.db, id),
    }),
  }),
});

mutation('issueGiftCard', {
  description: 'Sells a gift card at the till. For staff.',
  input: {
    description: 'A gift card, and what was taken for it.',
    fields: (t) => ({
      cinemaId: t.id(CINEMA_ID),
      amount: t.int(AMOUNT),
      tenders: t.field({
        type: [TenderInput],
        required: true,
        description: 'How it was paid, in parts that come to `amount`.',
      }),
      contact: t.field({ type: CONTACT.type, description: RECIPIENT }),
      message: t.string(MESSAGE),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: GiftCardType,
  resolve: issueGiftCard,
});

mutation('buyGiftCard', {
  description:
    "Opens the payment provider's page for a gift card, which is mailed once it is paid.",
  input: {
    description: 'A gift card to buy online.',
    fields: (t) => ({
      cinemaId: t.id(CINEMA_ID),
      amount: t.int(AMOUNT),
      contact: t.field({
        type: CONTACT.type,
        required: true,
        description: 'Whom it is for. The email address is needed.',
      }),
      message: t.string(MESSAGE),
      returnUrl: t.string({ required: true, description: 'Where the buyer comes back to.' }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: PurchaseType,
  resolve: buyGiftCard,
});

mutation('checkGiftCardPurchase', {
  description: 'Asks the provider how a purchase stands. Its buyer calls this on coming back.',
  input: {
    description: 'A purchase.',
    fields: (t) => ({ purchaseId: t.id({ required: true, description: "The purchase's id." }) }),
  },
  result: PurchaseType,
  resolve: checkGiftCardPurchase,
});

mutation('stopGiftCard', {
  description: 'Stops a lost card, and takes it off every live hold. Safe to repeat. For staff.',
  input: { description: 'A gift card.', fields: (t) => ({ giftCardId: t.id(GIFT_CARD_ID) }) },
  result: GiftCardType,
  resolve: stopGiftCard,
});

mutation('replaceGiftCard', {
  description: 'Gives a stopped card a new code, with the same balance. For managers.',
  input: {
    description: 'A stopped gift card.',
    fields: (t) => ({
      giftCardId: t.id(GIFT_CARD_ID),
      contact: t.field({ type: CONTACT.type, description: `${RECIPIENT} As before by default.` }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: GiftCardType,
  resolve: replaceGiftCard,
});

mutation('refundGiftCard', {
  description: 'Empties a card, and records that its balance was handed back. For managers.',
  input: {
    description: 'A gift card, and how its balance went back.',
    fields: (t) => ({
      giftCardId: t.id(GIFT_CARD_ID),
      method: t.field({
        type: PaymentMethodType,
        required: true,
        description: 'CASH, CARD or EXTERNAL, or COMPLIMENTARY to take back a card that was given.',
      }),
      expectedTotal: t.field({
        type: 'SafeInt',
        description: 'The balance that was shown. TOTAL_CHANGED if it is another now.',
      }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: GiftCardType,
  resolve: refundGiftCard,
});
