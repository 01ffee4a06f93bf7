import { createDiscount, updateDiscount } from '../../features/codes/discounts.ts';
import type { InputFields } from '../builder.ts';
import { EXPECTED_REVISION } from '../catalogue/revision.ts';
import { ChannelType } from '../channel.ts';
import { CINEMA_ID, DISCOUNT_ID } from '../ids.ts';
import { CHANGES, IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { WeekdayType } from '../weekday.ts';
import { ABOUT } from './descriptions.ts';
import { DiscountType } from './discount.ts';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Pothos infers the input from it
const limitFields = (t: InputFields) => ({
  validFrom: t.field({ ...ABOUT.validFrom, type: 'DateTime' }),
  validUntil: t.field({ ...ABOUT.validUntil, type: 'DateTime' }),
  maxOrders: t.int(ABOUT.maxOrders),
  maxTickets: t.int(ABOUT.maxTickets),
  maxOrdersPerCustomer: t.int(ABOUT.maxOrdersPerCustomer),
  maxTicketsPerCustomer: t.int(ABOUT.maxTicketsPerCustomer),
});

mutation('createDiscount', {
  description: 'Adds a discount. What it gives, and for what, cannot change later. For managers.',
  input: {
    description: 'A new discount. It must take something off, unlock something, or both.',
    fields: (t) => ({
      cinemaId: t.id(CINEMA_ID),
      name: t.string(ABOUT.name),
      code: t.string(ABOUT.code),
      percentOff: t.int(ABOUT.percentOff),
      amountOff: t.int(ABOUT.amountOff),
      unlocksTicketType: t.string(ABOUT.unlocksTicketType),
      unlocksPresale: t.boolean(ABOUT.unlocksPresale),
      unlocksSetAside: t.string(ABOUT.unlocksSetAside),
      movieIds: t.idList(ABOUT.movieIds),
      showIds: t.idList(ABOUT.showIds),
      weekdays: t.field({ ...ABOUT.weekdays, type: [WeekdayType] }),
      firstShowDate: t.field({ ...ABOUT.firstShowDate, type: 'Date' }),
      lastShowDate: t.field({ ...ABOUT.lastShowDate, type: 'Date' }),
      ticketTypes: t.stringList(ABOUT.ticketTypes),
      channels: t.field({ ...ABOUT.channels, type: [ChannelType] }),
      ticketsPerShow: t.int(ABOUT.ticketsPerShow),
      ...limitFields(t),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: DiscountType,
  resolve: createDiscount,
});

mutation('updateDiscount', {
  description:
    "Changes a discount's limits, or stops it. No limit can go below what is used. For managers.",
  input: {
    description: `Changes to a discount. ${CHANGES}`,
    fields: (t) => ({
      discountId: t.id(DISCOUNT_ID),
      expectedRevision: t.int(EXPECTED_REVISION),
      name: t.string(ABOUT.name),
      isStopped: t.boolean(ABOUT.isStopped),
      ...limitFields(t),
    }),
  },
  result: DiscountType,
  resolve: updateDiscount,
});
