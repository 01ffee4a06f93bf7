import type { ShowChange } from '../../db/generated/client.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { listShowChanges } from '../../features/feed/show-changes.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalogue/show.ts';
import { AFTER, connectionOf, FIRST } from '../paging.ts';
import { orError } from '../refusals.ts';

const ShowChangeType = builder.objectRef<ShowChange>('ShowChange').implement({
  description:
    'A show that was published, cancelled, withdrawn or changed, by an edit of its own, one to ' +
    'its film, hall or cinema, or a new `salesStatus`.',
  fields: (t) => ({
    showId: t.exposeID('showId', { description: "The show's id." }),
    changedAt: t.expose('changedAt', { type: 'DateTime', description: 'When it last changed.' }),
    show: t.field({
      type: ShowType,
      nullable: true,
      description: 'The show as it is now. Null if it is no longer listed, or deleted.',
      resolve: async ({ showId }, _, { find }) => {
        const show = await find(findShows, showId);
        return show?.isListed ? show : null;
      },
    }),
  }),
});

builder.queryField('showChanges', (t) =>
  t.field({
    type: connectionOf(ShowChangeType),
    description:
      'The shows that have changed since a cursor, each once, the latest change last. Keep ' +
      '`endCursor`, which is never null, and ask again later: no change is ever missed.',
    args: {
      cinemaId: t.arg.id({ description: 'Only those of this cinema.' }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, args, { services }) => orError(await listShowChanges(services, args)),
  }),
);
