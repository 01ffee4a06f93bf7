import { holdIdOf, showIdOf } from '../../domain/ids.ts';
import { findCinemas } from '../../features/catalogue/cinemas.ts';
import { findMovies } from '../../features/catalogue/find-movies.ts';
import { findHalls } from '../../features/catalogue/halls.ts';
import { builder } from '../builder.ts';
import { readShow } from '../catalogue/show.ts';
import type { Context } from '../context.ts';
import { readBooking } from '../sales/booking.ts';
import { readHold } from '../sales/hold.ts';
import { NodeType } from './node-type.ts';

/** Reads one type as its own query does, so that `node` shows nobody more than that query. */
type Reader = (context: Context, id: string) => Promise<{ readonly id: string } | null>;

/** The types that an id could be of. Only the ids of sales have a shape that tells. */
function readersFor(id: string): Record<string, Reader> {
  if (id !== holdIdOf(id)) return { Booking: readBooking };
  if (id !== showIdOf(id)) return { Hold: readHold };
  return {
    Show: readShow,
    Movie: ({ find }) => find(findMovies, id),
    Cinema: ({ find }) => find(findCinemas, id),
    Hall: ({ find }) => find(findHalls, id),
  };
}

builder.queryField('node', (t) =>
  t.field({
    type: NodeType,
    nullable: true,
    description:
      "A cinema, hall, film, show, hold or booking by its id. Null whenever that type's own query would be.",
    args: { id: t.arg.id({ required: true, description: 'Its id.' }) },
    async resolve(_, { id }, context) {
      for (const [__typename, read] of Object.entries(readersFor(id))) {
        const found = await read(context, id);
        if (found) return { ...found, __typename };
      }
      return null;
    },
  }),
);
