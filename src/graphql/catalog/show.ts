import type { Show } from '../../db/generated/client.ts';
import { isVisibleTo } from '../../domain/show.ts';
import { findShows } from '../../features/catalog/find-shows.ts';
import { builder } from '../builder.ts';

export const ShowType = builder.objectRef<Show>('Show');

ShowType.implement({
  description: 'One screening of a film in a hall.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The show's id." }),
  }),
});

builder.queryField('show', (t) =>
  t.field({
    type: ShowType,
    nullable: true,
    description: 'A show by its id, even one that is over or cancelled. Only staff see a draft.',
    args: { id: t.arg.id({ required: true, description: "The show's id." }) },
    resolve: async (_, { id }, { find, caller }) => {
      const show = await find(findShows, id);
      return show && isVisibleTo(caller, show) ? show : null;
    },
  }),
);
