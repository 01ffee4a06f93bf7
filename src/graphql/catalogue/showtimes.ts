import { listShows } from '../../features/catalogue/list-shows.ts';
import { builder } from '../builder.ts';
import type { FieldCost } from '../cost.ts';
import { AFTER, countedConnectionOf, FIRST } from '../paging.ts';
import { orError } from '../refusals.ts';
import { CinemaType } from './cinema.ts';
import { NearInput } from './find-cinemas.ts';
import { MovieType } from './movie.ts';
import { ShowAttributeType } from './show-attribute.ts';
import { ShowType } from './show.ts';

const ShowFilter = builder.inputType('ShowFilter', {
  description: "A show must meet every field given. Days and times are on its cinema's wall clock.",
  fields: (t) => ({
    cinemaId: t.id({ description: 'In this cinema.' }),
    hallId: t.id({ description: 'In this hall.' }),
    movieId: t.id({ description: 'Of this film.' }),
    ids: t.idList({ description: 'One of these, 100 at most.' }),
    cinemaIds: t.idList({ description: 'In one of these cinemas, 100 at most.' }),
    movieIds: t.idList({ description: 'Of one of these films, 100 at most.' }),
    imdbId: t.string({ description: 'Of the film with this id at IMDb, such as tt0012349.' }),
    tmdbId: t.string({ description: 'Of the film with this id at TMDB, such as 10098.' }),
    near: t.field({ type: NearInput, description: 'In a cinema within this circle.' }),
    country: t.string({ description: 'In this country, such as GB.' }),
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

const ShowConnectionType = countedConnectionOf(
  ShowType,
  'How many shows there are on all of the pages. Null with `seatsTogether`.',
);

const ARGS = builder.args((t) => ({
  filter: t.field({ type: ShowFilter, description: 'Which shows.' }),
  first: t.int(FIRST),
  after: t.string(AFTER),
}));

/** Looking for seats together reads the seats of every show that it passes. */
const SEATS_TOGETHER_WORK = 100_000;
/** Under a list of films or cinemas, each one's shows are a query of their own. */
const NESTED_WORK = 2000;

builder.queryField('shows', (t) =>
  t.field({
    type: ShowConnectionType,
    extensions: { cost: costOfList(0) },
    description: 'Showtimes in order of start. By default, the published ones that are not over.',
    args: ARGS,
    resolve: async (_, args, { services, caller }) =>
      orError(await listShows(services, caller, args)),
  }),
);

builder.objectField(MovieType, 'shows', (t) =>
  t.field({
    type: ShowConnectionType,
    extensions: { cost: costOfList(NESTED_WORK) },
    description: 'Its showtimes, as the query `shows` finds them.',
    args: ARGS,
    resolve: async ({ id }, args, { services, caller }) =>
      orError(await listShows(services, caller, args, { movieId: id })),
  }),
);

builder.objectField(CinemaType, 'shows', (t) =>
  t.field({
    type: ShowConnectionType,
    extensions: { cost: costOfList(NESTED_WORK) },
    description: 'Its showtimes, as the query `shows` finds them.',
    args: ARGS,
    resolve: async ({ id }, args, { services, caller }) =>
      orError(await listShows(services, caller, args, { cinemaId: id })),
  }),
);

function costOfList(usualWork: number): FieldCost {
  return {
    work(argument) {
      const filter = argument('filter') as { seatsTogether?: unknown } | null | undefined;
      return filter?.seatsTogether ? SEATS_TOGETHER_WORK : usualWork;
    },
  };
}
