import { GraphQLError } from 'graphql';
import { endingOf, type GiftCardEntry } from '../../domain/gift-cards/gift-card.ts';
import { InvalidInput, Refusal } from '../../domain/refusal.ts';
import { exportGiftCards } from '../../features/access/personal-data.ts';
import {
  findBalances,
  findGiftCardEntries,
  giftCardByCode,
  giftCardTotals,
  isStaffOf,
  listGiftCards,
  type GiftCardDispute,
  type ShownGiftCard,
} from '../../features/gift-cards/find-gift-cards.ts';
import type { GiftCardTotals } from '../../features/gift-cards/sql/balances.ts';
import { wordRefusal } from '../../messages/words.ts';
import { builder } from '../builder.ts';
import { CINEMA_ID } from '../ids.ts';
import { LANGUAGE } from '../languages/argument.ts';
import { MoneyType } from '../money.ts';
import { AFTER, connectionOf, FIRST } from '../paging.ts';
import { PaymentMethodType } from '../payments/ledger.ts';
import { orError } from '../refusals.ts';

export const ENDING = { description: 'The last few characters of its code.' };

const EntryKindType = builder.enumType('GiftCardEntryKind', {
  description: 'What happened to a gift card.',
  values: {
    ISSUED: { description: 'It was sold, given or imported.' },
    SPENT: { description: "It paid for tickets. The booking's PAYMENT has the same id." },
    RETURNED: { description: "A refund came back to it. The booking's REFUND has the same id." },
    REFUNDED: { description: 'Money went back to its buyer or, if positive, came back again.' },
    STOPPED: { description: 'Its code ceased to work.' },
    REPLACED: { description: 'It got a new code.' },
  },
});

const EntryType = builder.objectRef<GiftCardEntry>('GiftCardEntry').implement({
  description: "One line of a gift card's ledger. It never changes.",
  fields: (t) => ({
    id: t.exposeID('id', { description: "The entry's id." }),
    kind: t.expose('kind', { type: EntryKindType, description: 'What happened.' }),
    total: t.field({
      type: MoneyType,
      description: "The change in the card's balance.",
      resolve: (entry) => entry,
    }),
    method: t.expose('method', {
      type: PaymentMethodType,
      nullable: true,
      description: 'How money came or went. Null if none did.',
    }),
    at: t.expose('at', { type: 'DateTime', description: 'When.' }),
    actorName: t.exposeString('actorName', { nullable: true, description: 'Who did it.' }),
  }),
});

export const GiftCardType = builder.objectRef<ShownGiftCard>('GiftCard').implement({
  description: "Money to spend on one cinema's tickets. It never expires.",
  fields: (t) => ({
    id: t.exposeID('id', { description: "The card's id, which cannot spend it." }),
    // Never null, or a client could not select it beside `Refusal.code`, whose type must match.
    code: t.string({
      description:
        'Whole if the caller gave it, or has just issued, bought or replaced it. Otherwise masked, as ••••7K2M.',
      resolve: (card) => (card.code === null ? `••••${card.ending}` : card.code),
    }),
    ending: t.string({
      ...ENDING,
      resolve: (card) => (card.code === null ? card.ending : endingOf(card.code)),
    }),
    balance: t.field({
      type: MoneyType,
      description: 'What is left, less whatever live holds have reserved.',
      resolve: async ({ id, currency }, _, { get }) => {
        const { total, reserved } = await get(findBalances, id);
        return { amount: Math.max(0, total - reserved), currency };
      },
    }),
    isStopped: t.boolean({
      description: 'Whether it cannot be spent until it is replaced.',
      resolve: ({ stoppedAt }) => stoppedAt !== null,
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was issued.' }),
    recipientName: t.string({
      nullable: true,
      description: 'Whom it is for. Null for all but staff.',
      resolve: (card, _, { caller }) => (isStaffOf(caller, card) ? card.contactName : null),
    }),
    recipientEmail: t.string({
      nullable: true,
      description: 'Where it is mailed. Null for all but staff.',
      resolve: (card, _, { caller }) => (isStaffOf(caller, card) ? card.contactEmail : null),
    }),
    ledger: t.field({
      type: [EntryType],
      nullable: true,
      description: 'Oldest first. Null for all but staff.',
      extensions: { cost: { listSize: 10 } },
      resolve: (card, _, { caller, get }) =>
        isStaffOf(caller, card) ? get(findGiftCardEntries, card.id) : null,
    }),
  }),
});

const TotalsType = builder.objectRef<GiftCardTotals>('GiftCardTotals').implement({
  description: "All of a cinema's gift cards, in minor units of its currency.",
  fields: (t) => ({
    issued: t.expose('issued', { type: 'SafeInt', description: 'Sold, given and imported.' }),
    spent: t.expose('spent', { type: 'SafeInt', description: 'Paid for tickets.' }),
    returned: t.expose('returned', { type: 'SafeInt', description: 'Refunded to cards.' }),
    refunded: t.expose('refunded', { type: 'SafeInt', description: 'Given back to buyers.' }),
    lost: t.expose('lost', {
      type: 'SafeInt',
      description: 'The part of `refunded` that had already been spent, as after a dispute.',
    }),
    outstanding: t.expose('outstanding', {
      type: 'SafeInt',
      description:
        '`issued` less `spent` plus `returned` less `refunded` plus `lost`: what is still to honour.',
    }),
  }),
});

export const GiftCardDisputeType = builder.objectRef<GiftCardDispute>('GiftCardDispute').implement({
  description: 'An open dispute of the online payment that bought a gift card.',
  fields: (t) => ({
    giftCard: t.expose('giftCard', { type: GiftCardType, description: 'Without its code.' }),
    disputedAt: t.expose('disputedAt', {
      type: 'DateTime',
      description: 'When Usher learnt of it.',
    }),
    disputed: t.expose('disputed', {
      type: MoneyType,
      description: "What the buyer's bank has taken back.",
    }),
  }),
});

const GiftCardConnection = connectionOf(GiftCardType);

builder.queryFields((t) => ({
  giftCard: t.field({
    type: GiftCardType,
    nullable: true,
    description: 'The card with a code. Too many wrong codes give the error TOO_MANY_ATTEMPTS.',
    args: {
      code: t.arg.string({ required: true, description: 'In any letter case and spacing.' }),
      cinemaId: t.arg.id({ description: "Looks only among this cinema's cards." }),
      language: t.arg.string(LANGUAGE),
    },
    resolve: async (_, { language, ...query }, { services }) => {
      const card = await giftCardByCode(services, query);
      if (card instanceof InvalidInput) return orError<never>(card);
      if (!(card instanceof Refusal)) return card;
      throw new GraphQLError(wordRefusal(card, { language }), { extensions: { code: card.code } });
    },
  }),
  giftCards: t.field({
    type: GiftCardConnection,
    description: "A cinema's gift cards, newest first, without their codes. For staff.",
    args: {
      cinemaId: t.arg.id(CINEMA_ID),
      search: t.arg.string({
        description: "Part of the recipient's name, email or phone, a code, or its last four.",
      }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, query, { services, caller }) =>
      orError(await listGiftCards(services, caller, query)),
  }),
  giftCardsOf: t.field({
    type: [GiftCardType],
    description: 'The cards that name somebody as their recipient. For managers.',
    args: {
      email: t.arg.string({ description: 'Their email address.' }),
      phone: t.arg.string({ description: 'Their phone number.' }),
    },
    resolve: async (_, person, { services, caller }) =>
      orError(await exportGiftCards(services, caller, person)),
  }),
  giftCardTotals: t.field({
    type: TotalsType,
    description: 'What a cinema has issued, and what is outstanding. For managers.',
    args: { cinemaId: t.arg.id(CINEMA_ID) },
    resolve: (_, { cinemaId }, { services, caller }) => giftCardTotals(services, caller, cinemaId),
  }),
}));
