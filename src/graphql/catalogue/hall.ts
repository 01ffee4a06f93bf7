import type { Hall, HallBlock } from '../../db/generated/client.ts';
import { may } from '../../domain/caller.ts';
import type { Seat } from '../../domain/seating/seat.ts';
import { MAX_SEATS } from '../../domain/seating/seat-plan.ts';
import { findCinemas } from '../../features/catalogue/cinemas.ts';
import {
  findBlocksOfHalls,
  findHalls,
  findHallsOfCinemas,
  findPlans,
  findSeatsOfPlans,
} from '../../features/catalogue/halls.ts';
import { builder } from '../builder.ts';
import { NodeType } from '../node/node-type.ts';
import { CinemaType } from './cinema.ts';
import { REVISION } from './revision.ts';
import { SeatType } from './seat.ts';

export const HallSeatType = builder.objectRef<Seat>('HallSeat').implement({
  description: "A seat in a hall's plan, apart from any show.",
  interfaces: [SeatType],
});

const HallBlockType = builder.objectRef<HallBlock>('HallBlock').implement({
  description: 'A seat that is off sale in every show of its hall.',
  fields: (t) => ({
    label: t.exposeString('label', { description: "The seat's label." }),
    reason: t.exposeString('reason', { description: 'Why, as staff typed it.' }),
  }),
});

export const HallType = builder.objectRef<Hall>('Hall');

HallType.implement({
  description: 'A room with a screen and seats.',
  interfaces: [NodeType],
  fields: (t) => ({
    id: t.exposeID('id', { description: "The hall's id." }),
    name: t.exposeString('name', { description: 'Unique in its cinema.' }),
    revision: t.exposeInt('revision', REVISION),
    isRetired: t.exposeBoolean('isRetired', { description: 'Whether it takes no more shows.' }),
    blocks: t.field({
      type: [HallBlockType],
      nullable: true,
      description:
        'The seats that `blockSeats` took off sale for the hall. Null for all but staff.',
      resolve: async ({ id, cinemaId }, _, { caller, find }) =>
        may(caller, 'sell', cinemaId) ? ((await find(findBlocksOfHalls, id)) ?? []) : null,
    }),
    cinema: t.field({
      type: CinemaType,
      description: 'The cinema that it is in.',
      resolve: (hall, _, { get }) => get(findCinemas, hall.cinemaId),
    }),
    seatCount: t.int({
      description: 'How many seats its present plan has.',
      resolve: async (hall, _, { get }) => (await get(findPlans, hall.planId)).seatCount,
    }),
    seats: t.field({
      type: [HallSeatType],
      description: 'Its present plan, from the screen back. A show may keep an earlier one.',
      extensions: { cost: { listSize: MAX_SEATS } },
      resolve: (hall, _, { get }) => get(findSeatsOfPlans, hall.planId),
    }),
  }),
});

builder.objectField(CinemaType, 'halls', (t) =>
  t.field({
    type: [HallType],
    description: 'Its halls, by name.',
    extensions: { cost: { listSize: 20 } },
    args: { includeRetired: t.arg.boolean({ description: 'Lists retired halls too.' }) },
    resolve: async (cinema, { includeRetired }, { find }) => {
      const halls = (await find(findHallsOfCinemas, cinema.id)) ?? [];
      return includeRetired ? halls : halls.filter((hall) => !hall.isRetired);
    },
  }),
);

builder.queryField('hall', (t) =>
  t.field({
    type: HallType,
    nullable: true,
    description: 'A hall by its id.',
    args: { id: t.arg.id({ required: true, description: "The hall's id." }) },
    resolve: (_, { id }, { find }) => find(findHalls, id),
  }),
);
