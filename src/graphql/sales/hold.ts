import { totalOf, type PricedSeat } from '../../domain/prices.ts';
import { extendableUntil, holdStatus, secondsLeft, type Hold } from '../../domain/sales/hold.ts';
import { standingProblems } from '../../domain/sales/verdict.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { findShowStates } from '../../features/sales/availability.ts';
import { findHolds, ifReachable } from '../../features/sales/find-sales.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalogue/show.ts';
import { ChannelType } from '../channel.ts';
import type { Context } from '../context.ts';
import { HOLD_ID } from '../ids.ts';
import { MoneyType } from '../money.ts';
import { NodeType } from '../node/node-type.ts';
import { inSale, PricedSeatType, type InSale } from './priced-seat.ts';
import { SeatRefusalType } from './seat-refusals.ts';

const HoldStatusType = builder.enumType('HoldStatus', {
  description: 'A hold is ACTIVE, and then one of the others for good.',
  values: {
    ACTIVE: { description: 'Its seats are kept until `expiresAt`.' },
    CONFIRMED: { description: 'It became a booking.' },
    RELEASED: { description: 'It was given up, or its show was cancelled.' },
    EXPIRED: { description: 'Its time ran out.' },
  },
});

export const HeldSeatType = builder.objectRef<InSale<PricedSeat>>('HeldSeat').implement({
  description: 'A seat of a hold.',
  interfaces: [PricedSeatType],
});

export const CUSTOMER_REFERENCE = {
  description:
    "A partner's own name for its customer, by which the cap counts. For partners alone.",
};

export const CODE = {
  description: 'A discount code, as for `applyCode`. One that unlocks seats must be given here.',
};

export const HoldType = builder.objectRef<Hold>('Hold');

HoldType.implement({
  description: 'Seats kept for one customer, for as long as it takes to pay.',
  interfaces: [NodeType],
  fields: (t) => ({
    id: t.exposeID('id', { description: "The hold's id." }),
    status: t.field({
      type: HoldStatusType,
      description: 'Where it stands now.',
      resolve: (hold, _, { services }) => holdStatus(hold, services.clock.now()),
    }),
    show: t.field({
      type: ShowType,
      description: 'The show.',
      resolve: (hold, _, { get }) => get(findShows, hold.showId),
    }),
    channel: t.expose('channel', { type: ChannelType, description: 'Where it is being sold.' }),
    customerReference: t.exposeString('customerReference', {
      ...CUSTOMER_REFERENCE,
      nullable: true,
    }),
    seats: t.field({
      type: [HeldSeatType],
      description: 'Its seats, in the order in which they were chosen.',
      resolve: (hold) => inSale(hold, hold.seats),
    }),
    total: t.field({
      type: MoneyType,
      description: "The sum of its seats' prices.",
      resolve: ({ seats, currency }) => ({ amount: totalOf(seats), currency }),
    }),
    problems: t.field({
      type: [SeatRefusalType],
      description: 'What must be put right before a draft can be paid for or confirmed.',
      resolve: async (hold, _, { get, services, caller }) => {
        if (hold.verdict.problems.length === 0) return [];
        const state = await get(findShowStates, hold.showId);
        return standingProblems(state, services.clock.now(), caller, hold);
      },
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    expiresAt: t.expose('expiresAt', {
      type: 'DateTime',
      description: 'The first instant at which it is no longer live.',
    }),
    expiresInSeconds: t.int({
      description: "The time left by the server's clock, rounded up. 0 once it has ended.",
      resolve: (hold, _, { services }) => secondsLeft(hold, services.clock.now()),
    }),
    extendableUntil: t.field({
      type: 'DateTime',
      description: "No renewal keeps it past this: twice the show's hold length from its creation.",
      resolve: async (hold, _, { get }) => extendableUntil(hold, await get(findShows, hold.showId)),
    }),
  }),
});

export async function readHold(
  { find, services, caller }: Context,
  id: string,
): Promise<Hold | null> {
  return ifReachable(services, caller, await find(findHolds, id));
}

builder.queryField('hold', (t) =>
  t.field({
    type: HoldType,
    nullable: true,
    description: 'A hold by its id. Null for anyone but its owner and staff.',
    args: { id: t.arg.id(HOLD_ID) },
    resolve: (_, { id }, context) => readHold(context, id),
  }),
);
