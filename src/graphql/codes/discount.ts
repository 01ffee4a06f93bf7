import { authorize, may } from '../../domain/caller.ts';
import type { Discount } from '../../domain/codes/discount.ts';
import {
  findDiscounts,
  findDiscountsOfCinemas,
  findSharedCodes,
  findTallies,
} from '../../features/codes/find-discounts.ts';
import { builder } from '../builder.ts';
import { CinemaType } from '../catalogue/cinema.ts';
import { ChannelType } from '../channel.ts';
import { REVISION } from '../catalogue/revision.ts';
import { DISCOUNT_ID } from '../ids.ts';
import { WeekdayType } from '../weekday.ts';
import { ABOUT } from './descriptions.ts';

function optional(name: keyof typeof ABOUT): { description: string; nullable: true } {
  return { ...ABOUT[name], nullable: true };
}

export const DiscountType = builder.objectRef<Discount>('Discount').implement({
  description:
    'What a code takes off or unlocks, with its limits. A restriction that is null is none.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The discount's id." }),
    revision: t.exposeInt('revision', REVISION),
    name: t.exposeString('name', ABOUT.name),
    // A nullable field named `code` could not be selected beside `Refusal.code`.
    sharedCode: t.string({
      ...optional('code'),
      resolve: ({ id }, _, { find }) => find(findSharedCodes, id),
    }),
    percentOff: t.int({ ...optional('percentOff'), resolve: ({ offer }) => offer.percentOff }),
    amountOff: t.int({ ...optional('amountOff'), resolve: ({ offer }) => offer.amountOff }),
    unlocksTicketType: t.string({
      ...optional('unlocksTicketType'),
      resolve: ({ offer }) => offer.unlocksTicketType,
    }),
    unlocksPresale: t.boolean({
      ...ABOUT.unlocksPresale,
      resolve: ({ offer }) => offer.unlocksPresale ?? false,
    }),
    unlocksSetAside: t.string({
      ...optional('unlocksSetAside'),
      resolve: ({ offer }) => offer.unlocksSetAside,
    }),
    movieIds: t.idList({ ...optional('movieIds'), resolve: ({ offer }) => offer.movieIds }),
    showIds: t.idList({ ...optional('showIds'), resolve: ({ offer }) => offer.showIds }),
    weekdays: t.field({
      ...optional('weekdays'),
      type: [WeekdayType],
      resolve: ({ offer }) => offer.weekdays,
    }),
    firstShowDate: t.field({
      ...optional('firstShowDate'),
      type: 'Date',
      resolve: ({ offer }) => offer.firstShowDate,
    }),
    lastShowDate: t.field({
      ...optional('lastShowDate'),
      type: 'Date',
      resolve: ({ offer }) => offer.lastShowDate,
    }),
    ticketTypes: t.stringList({
      ...optional('ticketTypes'),
      resolve: ({ offer }) => offer.ticketTypes,
    }),
    channels: t.field({
      ...optional('channels'),
      type: [ChannelType],
      resolve: ({ offer }) => offer.channels,
    }),
    ticketsPerShow: t.int({
      ...optional('ticketsPerShow'),
      resolve: ({ offer }) => offer.ticketsPerShow,
    }),
    isStopped: t.exposeBoolean('isStopped', ABOUT.isStopped),
    validFrom: t.expose('validFrom', { ...optional('validFrom'), type: 'DateTime' }),
    validUntil: t.expose('validUntil', { ...optional('validUntil'), type: 'DateTime' }),
    maxOrders: t.exposeInt('maxOrders', optional('maxOrders')),
    maxTickets: t.exposeInt('maxTickets', optional('maxTickets')),
    maxOrdersPerCustomer: t.exposeInt('maxOrdersPerCustomer', optional('maxOrdersPerCustomer')),
    maxTicketsPerCustomer: t.exposeInt('maxTicketsPerCustomer', optional('maxTicketsPerCustomer')),
    orderCount: t.int({
      description: 'The live holds and bookings that use it.',
      resolve: async ({ id }, _, { find }) => (await find(findTallies, id))?.orders ?? 0,
    }),
    ticketCount: t.int({
      description: 'The tickets that it covers in those.',
      resolve: async ({ id }, _, { find }) => (await find(findTallies, id))?.tickets ?? 0,
    }),
  }),
});

builder.objectField(CinemaType, 'discounts', (t) =>
  t.field({
    type: [DiscountType],
    nullable: true,
    description: 'Its discounts, newest first. Null for all but its managers.',
    resolve: async ({ id }, _, { caller, find }) =>
      may(caller, 'manage', id) ? ((await find(findDiscountsOfCinemas, id)) ?? []) : null,
  }),
);

builder.queryField('discount', (t) =>
  t.field({
    type: DiscountType,
    nullable: true,
    description: "A discount by its id. For its cinema's managers.",
    args: { id: t.arg.id(DISCOUNT_ID) },
    resolve: async (_, { id }, { caller, find }) => {
      authorize(caller, 'manage');
      const discount = await find(findDiscounts, id);
      return discount && may(caller, 'manage', discount.cinemaId) ? discount : null;
    },
  }),
);
