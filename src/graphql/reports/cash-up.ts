import type { CashUpLine } from '../../domain/reports/cash-up.ts';
import { tradingDayAt, tradingDayOn, type TradingDay } from '../../domain/reports/trading-day.ts';
import { findCalendars } from '../../features/reports/calendars.ts';
import {
  readCashUp,
  recordCashCount,
  type CashCount,
  type DayCashUp,
} from '../../features/reports/cash-up.ts';
import { builder } from '../builder.ts';
import { CinemaType } from '../catalogue/cinema.ts';
import { CINEMA_ID } from '../ids.ts';
import { mutation } from '../mutation.ts';
import { PaymentMethodType } from '../payments/ledger.ts';
import { orError } from '../refusals.ts';

const TradingDayType = builder.objectRef<TradingDay>('TradingDay').implement({
  description: "A cinema's day of business, which runs past midnight.",
  fields: (t) => ({
    date: t.expose('date', { type: 'Date', description: 'The day on which it begins.' }),
    startsAt: t.expose('startsAt', { type: 'DateTime', description: 'When it begins.' }),
    endsAt: t.expose('endsAt', { type: 'DateTime', description: 'When the next begins.' }),
  }),
});

builder.objectField(CinemaType, 'tradingDay', (t) =>
  t.field({
    type: TradingDayType,
    description: 'One of its trading days.',
    args: { date: t.arg({ type: 'Date', description: 'The present one by default.' }) },
    resolve: async ({ id }, { date }, { get, services }) => {
      const calendar = await get(findCalendars, id);
      return date ? tradingDayOn(calendar, date) : tradingDayAt(calendar, services.clock.now());
    },
  }),
);

const CashUpLineType = builder.objectRef<CashUpLine>('CashUpLine').implement({
  description: "Money that moved on one day, in minor units of the cash-up's currency.",
  fields: (t) => ({
    method: t.expose('method', {
      type: PaymentMethodType,
      nullable: true,
      description: 'Null in a line for all methods.',
    }),
    seller: t.exposeString('seller', {
      nullable: true,
      description: 'The key that took or gave it, or "Online". Null in a line for all of them.',
    }),
    paymentCount: t.exposeInt('paymentCount', { description: 'How many payments came in.' }),
    taken: t.expose('taken', { type: 'SafeInt', description: 'What came in.' }),
    refunded: t.expose('refunded', {
      type: 'SafeInt',
      description: 'What went out in refunds and disputes, less failed refunds and won disputes.',
    }),
    balance: t.expose('balance', { type: 'SafeInt', description: '`taken` less `refunded`.' }),
    fees: t.expose('fees', { type: 'SafeInt', description: 'The booking fees within `balance`.' }),
    tax: t.expose('tax', { type: 'SafeInt', description: 'The tax within `balance`.' }),
  }),
});

const ABOUT_COUNT = {
  float: { description: 'The cash that the day began with.' },
  counted: { description: 'The cash at its end, float included. Null until it is counted.' },
};

const CashCountType = builder.objectRef<CashCount>('CashCount').implement({
  description: "The cash in a cinema's drawers, in minor units of the cash-up's currency.",
  fields: (t) => ({
    float: t.exposeInt('float', ABOUT_COUNT.float),
    counted: t.exposeInt('counted', { ...ABOUT_COUNT.counted, nullable: true }),
    expected: t.expose('expected', {
      type: 'SafeInt',
      description: "`float` plus the day's balance of cash.",
    }),
    difference: t.expose('difference', {
      type: 'SafeInt',
      nullable: true,
      description: '`counted` less `expected`, so negative when cash is missing.',
    }),
    at: t.expose('at', { type: 'DateTime', description: 'When it was recorded.' }),
    actorName: t.exposeString('actorName', { description: 'Who recorded it.' }),
  }),
});

const CashUpType = builder.objectRef<DayCashUp>('CashUp').implement({
  description: 'The payments and refunds that were made in a trading day, for whatever show.',
  fields: (t) => ({
    day: t.expose('day', { type: TradingDayType, description: 'The day.' }),
    isClosed: t.exposeBoolean('isClosed', { description: 'Whether it is over, and so final.' }),
    currency: t.exposeString('currency', { description: 'The ISO 4217 code of every amount.' }),
    total: t.expose('total', { type: CashUpLineType, description: 'All of it.' }),
    byMethod: t.expose('byMethod', { type: [CashUpLineType], description: 'Each way to pay.' }),
    bySeller: t.expose('bySeller', { type: [CashUpLineType], description: 'Each seller.' }),
    bySellerAndMethod: t.expose('bySellerAndMethod', {
      type: [CashUpLineType],
      description: "Each seller's ways to pay: what to count a drawer against.",
    }),
    counts: t.expose('counts', {
      type: [CashCountType],
      description: 'Newest first. The first stands, and corrects the others.',
    }),
    revision: t.int({
      description: 'Rises from 0 with each count.',
      resolve: ({ counts }) => counts.length,
    }),
    giftCardsSold: t.expose('giftCardsSold', {
      type: CashUpLineType,
      description: 'The part of `total` that bought gift cards, and so is not box office.',
    }),
    giftCardsSpent: t.expose('giftCardsSpent', {
      type: CashUpLineType,
      description: 'Tickets that gift cards paid for, with their tax. It is in no other figure.',
    }),
    complimentary: t.expose('complimentary', {
      type: 'SafeInt',
      description: 'The worth of what was given free. It is in no other figure.',
    }),
  }),
});

builder.queryField('cashUp', (t) =>
  t.field({
    type: CashUpType,
    description: "A cinema's takings for one trading day. For managers.",
    args: {
      cinemaId: t.arg.id(CINEMA_ID),
      date: t.arg({ type: 'Date', description: 'The present trading day by default.' }),
    },
    resolve: async (_, query, { services, caller }) =>
      orError(await readCashUp(services, caller, query)),
  }),
);

mutation('recordCashCount', {
  description: "Records a day's float and counted cash. Safe to repeat. For managers.",
  input: {
    description: "What was in the cinema's drawers, in minor units.",
    fields: (t) => ({
      cinemaId: t.id(CINEMA_ID),
      date: t.field({ type: 'Date', required: true, description: 'The trading day.' }),
      float: t.int({ required: true, ...ABOUT_COUNT.float }),
      counted: t.int(ABOUT_COUNT.counted),
      expectedRevision: t.int({
        description: "The cash-up's `revision`. EDITED_MEANWHILE if it has been counted since.",
      }),
    }),
  },
  result: CashUpType,
  resolve: recordCashCount,
});
