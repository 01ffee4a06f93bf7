import { GraphQLError } from 'graphql';
import { MAX_SEATS } from '../../domain/seating/seat-plan.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import type { SeatMapUpdate } from '../../features/live/seat-map.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalogue/show.ts';
import { SHOW_ID } from '../ids.ts';
import { showSeats, ShowSeatType } from '../sales/show-seat.ts';

export function noSuchShow(): GraphQLError {
  return new GraphQLError('No public show has this id. A draft has no seat map until published.', {
    extensions: { code: 'NOT_FOUND' },
  });
}

const SeatMapUpdateKindType = builder.enumType('SeatMapUpdateKind', {
  description: 'How to apply an update.',
  values: {
    SNAPSHOT: { description: 'Every seat. It replaces what came before.' },
    DELTA: { description: 'The seats whose status has changed since the previous update.' },
  },
});

const SeatMapUpdateType = builder.objectRef<SeatMapUpdate>('SeatMapUpdate').implement({
  description: "News of a show's seats. It never says who holds one.",
  fields: (t) => ({
    kind: t.expose('kind', { type: SeatMapUpdateKindType, description: 'How to apply it.' }),
    version: t.int({
      description: 'Never decreases on one stream. It may skip or repeat: apply every update.',
      resolve: ({ map }) => map.version,
    }),
    availableSeatCount: t.int({
      description: 'How many seats of the whole show are free.',
      resolve: ({ map }) => map.availableSeatCount,
    }),
    seats: t.field({
      type: [ShowSeatType],
      description: 'Every seat in a snapshot, and those that changed in a delta.',
      extensions: { cost: { listSize: MAX_SEATS } },
      resolve: ({ map, seats }) => showSeats(map.state, seats, map.now),
    }),
    show: t.field({
      type: ShowType,
      description: 'The show. A change to its status, time or prices comes as a snapshot.',
      resolve: ({ map }, _, { get }) => get(findShows, map.state.show.id),
    }),
  }),
});

builder.subscriptionField('seatMap', (t) =>
  t.field({
    type: SeatMapUpdateType,
    description:
      'A snapshot of every seat, then each change. A snapshot may come again at any time. ' +
      'Everybody sees what a caller without credentials would, except that a partner sees the ' +
      'seats set aside for it as free. An unknown show or a draft is an error with the code NOT_FOUND.',
    args: { showId: t.arg.id(SHOW_ID) },
    subscribe: async (_, { showId }, { services, caller }) => {
      const watch = await services.watchedShows.watch(showId, caller);
      if (!watch) throw noSuchShow();
      return watch;
    },
    resolve: (update) => update,
  }),
);
