import { parseInput } from '../../domain/input.ts';
import { suggestSeats } from '../../domain/sales/hold-seats.ts';
import { MAX_SEATS } from '../../domain/seating/seat-plan.ts';
import { SignInRequired } from '../../domain/waiting-room/gate.ts';
import { findShowStates } from '../../features/sales/availability.ts';
import { seatWish } from '../../features/sales/fields.ts';
import { findHolds, ifReachable } from '../../features/sales/find-sales.ts';
import { holdBestSeats } from '../../features/sales/holds.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalogue/show.ts';
import { SHOW_ID } from '../ids.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { orError } from '../refusals.ts';
import { CONTACT } from './contact.ts';
import { CODE, CUSTOMER_REFERENCE, HoldType } from './hold.ts';
import { showSeats, ShowSeatType } from './show-seat.ts';

const COUNT = { required: true, description: 'How many seats, from 1 to 1000.' } as const;
const CATEGORIES = { description: 'Only seats of these categories.' };
const MAX_PRICE = { description: 'The most that a seat may cost with its default ticket type.' };
const WHEELCHAIR_SPACES = { description: 'How many of `count` are wheelchair spaces.' };
const ALLOW_SPLIT = { description: 'Split the party if it cannot sit together.' };

export const SeatWishInput = builder.inputType('SeatWishInput', {
  description: 'What kind of seats to find.',
  fields: (t) => ({
    count: t.int(COUNT),
    categories: t.stringList(CATEGORIES),
    maxPrice: t.int(MAX_PRICE),
    wheelchairSpaces: t.int(WHEELCHAIR_SPACES),
    allowSplit: t.boolean(ALLOW_SPLIT),
  }),
});

mutation('holdBestSeats', {
  description: 'Picks the best seats that the show still has and holds them, in one step.',
  input: {
    description: 'What kind of seats to hold.',
    fields: (t) => ({
      showId: t.id(SHOW_ID),
      count: t.int(COUNT),
      categories: t.stringList(CATEGORIES),
      maxPrice: t.int(MAX_PRICE),
      wheelchairSpaces: t.int(WHEELCHAIR_SPACES),
      allowSplit: t.boolean(ALLOW_SPLIT),
      contact: t.field(CONTACT),
      customerReference: t.string(CUSTOMER_REFERENCE),
      code: t.string(CODE),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: HoldType,
  refusals: [SignInRequired],
  resolve: holdBestSeats,
});

builder.objectField(ShowType, 'bestSeats', (t) =>
  t.field({
    type: [ShowSeatType],
    extensions: { cost: { work: () => MAX_SEATS } },
    description:
      'The seats that `holdBestSeats` would pick now. Empty if there are not enough, or the show is not on sale.',
    args: {
      count: t.arg.int(COUNT),
      categories: t.arg.stringList(CATEGORIES),
      maxPrice: t.arg.int(MAX_PRICE),
      wheelchairSpaces: t.arg.int(WHEELCHAIR_SPACES),
      allowSplit: t.arg.boolean(ALLOW_SPLIT),
      holdId: t.arg.id({ description: "A hold of the caller's, whose seats then count as free." }),
    },
    resolve: async (show, { holdId, ...args }, { get, find, services, caller }) => {
      const wish = orError(parseInput(seatWish, args));
      const state = await get(findShowStates, show.id);
      const hold = holdId
        ? await ifReachable(services, caller, await find(findHolds, holdId))
        : null;
      const now = services.clock.now();
      return showSeats(state, suggestSeats(state, now, caller, wish, hold?.id) ?? [], now);
    },
  }),
);
