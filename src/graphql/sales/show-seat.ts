import { channelOf, may } from '../../domain/caller.ts';
import { faresOf } from '../../domain/prices.ts';
import type { Seat } from '../../domain/seating/seat.ts';
import { MAX_SEATS } from '../../domain/seating/seat-plan.ts';
import { seatStatus, type ShowState } from '../../domain/show-state.ts';
import { findShowStates } from '../../features/sales/availability.ts';
import { builder } from '../builder.ts';
import { SeatPriceType } from '../catalogue/seat-price.ts';
import { SeatType } from '../catalogue/seat.ts';
import { ShowType } from '../catalogue/show.ts';
import { seatsLeft } from './seats-left.ts';

interface ShowSeat extends Seat {
  readonly state: ShowState;
  readonly now: Date;
}

export function showSeats(state: ShowState, seats: readonly Seat[], now: Date): ShowSeat[] {
  return seats.map((seat) => ({ state, now, ...seat }));
}

const SeatStatusType = builder.enumType('SeatStatus', {
  description: 'Whether a seat can be had in a show.',
  values: {
    AVAILABLE: { description: 'Free.' },
    HELD: { description: 'Somebody is buying it. It may come free again.' },
    BOOKED: { description: 'Sold.' },
    BLOCKED: {
      description: 'Taken off sale, set aside for somebody else, or in a cancelled show.',
    },
  },
});

export const ShowSeatType = builder.objectRef<ShowSeat>('ShowSeat').implement({
  description: 'A seat in one show, with its availability and prices.',
  interfaces: [SeatType],
  fields: (t) => ({
    id: t.id({
      description: 'Unique across shows.',
      resolve: ({ state, label }) => `${state.show.id}:${label}`,
    }),
    status: t.field({
      type: SeatStatusType,
      description: 'Whether it can be had. A seat whose hold has run out is free.',
      resolve: (seat, _, { caller }) => seatStatus(seat.state, seat, seat.now, caller),
    }),
    prices: t.field({
      type: [SeatPriceType],
      description: 'The ticket types that the caller can buy it with, the default first.',
      resolve: ({ state: { show }, category }, _, { caller }) =>
        faresOf(show, category, channelOf(caller)).map((fare) => ({
          showId: show.id,
          category,
          currency: show.cinema.currency,
          ...fare,
        })),
    }),
    blockReason: t.string({
      nullable: true,
      description: 'Why it is blocked, or will be once it is given up. Null for all but staff.',
      resolve: ({ state, index }, _, { caller }) =>
        may(caller, 'sell', state.show.cinemaId) ? state.blocks[index] : null,
    }),
  }),
});

builder.objectFields(ShowType, (t) => ({
  availableSeatCount: t.int({
    description: 'How many seats are free.',
    resolve: (show, _, context) => seatsLeft(context, show.id),
  }),
  seats: t.field({
    type: [ShowSeatType],
    description: 'Every seat. Subscribe to `seatMap` to follow their status.',
    extensions: { cost: { listSize: MAX_SEATS } },
    resolve: async (show, _, { get, services }) => {
      const state = await get(findShowStates, show.id);
      return showSeats(state, state.layout.seats, services.clock.now());
    },
  }),
  seat: t.field({
    type: ShowSeatType,
    nullable: true,
    description: 'One seat, or null if the hall has none by that label.',
    args: { label: t.arg.string({ required: true, description: 'In any case and spacing.' }) },
    resolve: async (show, { label }, { get, services }) => {
      const state = await get(findShowStates, show.id);
      const seat = state.layout.find(label);
      return seat && { state, now: services.clock.now(), ...seat };
    },
  }),
}));
