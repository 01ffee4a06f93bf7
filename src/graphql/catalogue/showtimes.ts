import { listShows } from '../../features/catalogue/list-shows.ts';
import { builder } from '../builder.ts';
import { AFTER, connectionOf, FIRST } from '../paging.ts';
import { orError } from '../refusals.ts';
import { ShowAttributeType } from './show-attribute.ts';
import { ShowType } from './show.ts';

const ShowFilter = builder.inputType('ShowFilter', {
  description: "A show must meet every field given. Days and times are on its cinema's wall clock.",
  fields: (t) => ({
    cinemaId: t.id({ description: 'In this cinema.' }),
    hallId: t.id({ description: 'In this hall.' }),
    movieId: t.id({ description: 'Of this film.' }),
    city: t.string({ description: 'In this city. Case and accents are ignored.' }),
    reference: t.string({ description: 'With this reference.' }),
    date: t.field({ type: 'Date', description: 'Starting on this day.' }),
    fromDate: t.field({ type: 'Date', description: 'Starting on this day or later.' }),
    toDate: t.field({ type: 'Date', description: 'Starting on this day or earlier.' }),
    tradingDate: t.field({
      type: 'Date',
      description: 'Starting in this trading day, so a show at 00:15 is of the evening before.',
    }),
    fromTime: t.string({ description: 'Starting at this time of day or later, such as 18:00.' }),
    toTime: t.string({
      description: 'Starting at this time of day or earlier. Before `fromTime`, it spans midnight.',
    }),
    attributes: t.field({ type: [ShowAttributeType], description: 'With all of these.' }),
    language: t.string({ description: 'Heard in this language. pt also finds pt-BR.' }),
    seatsTogether: t.int({
      description:
        'With this many ordinary seats free side by side. A page may then be short although ' +
        '`hasNextPage` is true.',
    }),
    includePast: t.boolean({ description: 'Also the shows that are over.' }),
    includeCanceled: t.boolean({ description: 'Also the shows that are cancelled.' }),
    includeDrafts: t.boolean({ description: 'Also the drafts that the caller may see.' }),
  }),
});

builder.queryField('shows', (t) =>
  t.field({
    type: connectionOf(ShowType),
    extensions: { cost: { work: (argument) => workOfFilter(argument('filter')) } },
    description: 'Showtimes in order of start. By default, the published ones that are not over.',
    args: {
      filter: t.arg({ type: ShowFilter, description: 'Which shows.' }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, args, { services, caller }) =>
      orError(await listShows(services, caller, args)),
  }),
);

/** Looking for seats together reads the seats of every show that it passes. */
function workOfFilter(filter: unknown): number {
  return (filter as { seatsTogether?: unknown } | null | undefined)?.seatsTogether ? 100_000 : 0;
}
