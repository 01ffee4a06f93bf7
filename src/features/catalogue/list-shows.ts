import { z } from 'zod';
import type { Prisma, Show } from '../../db/generated/client.ts';
import type { Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { hasSeatsTogether } from '../../domain/sales/seats-together.ts';
import type { Services } from '../services.ts';
import { optional } from '../common/fields.ts';
import {
  cursor,
  cursorOf,
  pageOf,
  pageSize,
  timeAndId,
  type CountedPage,
  type Page,
} from '../common/paging.ts';
import { conditionsOf, showFilter } from './show-filter.ts';

/** A search for seats reads seat maps this many at a time, and gives up after so many rounds. */
const SHOWS_A_ROUND = 101;
const MAX_ROUNDS = 10;

type Position = Pick<Show, 'startsAt' | 'id'>;
type ShowsAfter = (position: Position | undefined, take: number) => Promise<Show[]>;

const position = timeAndId.transform(([startsAt, id]): Position => ({ startsAt, id }));

const showQuery = z.object({
  filter: optional(showFilter),
  first: pageSize,
  after: optional(cursor(position)),
});

/** `of` narrows the list to one film's or one cinema's, whatever the filter says. */
export async function listShows(
  services: Services,
  caller: Caller,
  given: z.input<typeof showQuery>,
  of: Partial<Pick<Show, 'movieId' | 'cinemaId'>> = {},
): Promise<CountedPage<Show> | InvalidInput> {
  const query = parseInput(showQuery, given);
  if (query instanceof InvalidInput) return query;
  const { filter = {}, first, after } = query;

  const conditions = [of, ...(await conditionsOf(services, caller, filter))];
  const showsAfter: ShowsAfter = (last, take) =>
    services.db.show.findMany({
      where: { AND: last ? [...conditions, past(last)] : conditions },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      take,
    });
  const { seatsTogether } = filter;
  if (!seatsTogether) {
    const page = pageOf(await showsAfter(after, first + 1), query, sortKeyOf);
    return { ...page, countAll: () => services.db.show.count({ where: { AND: conditions } }) };
  }

  const page = await sift(showsAfter, query, async (shows) => {
    const states = await services.showStates.current(shows.map((show) => show.id));
    return shows.filter(({ id }) => {
      const state = states.get(id);
      return state && hasSeatsTogether(state, seatsTogether, caller, services.clock.now());
    });
  });
  return { ...page, countAll: () => Promise.resolve(null) };
}

/** Fills a page with the shows that `keep` leaves. If it gives up, the cursor says where. */
async function sift(
  showsAfter: ShowsAfter,
  request: { first: number; after?: Position },
  keep: (shows: Show[]) => Promise<Show[]>,
): Promise<Page<Show>> {
  const kept: Show[] = [];
  for (let round = 1, last = request.after; ; round++) {
    const shows = await showsAfter(last, SHOWS_A_ROUND);
    kept.push(...(await keep(shows)));
    last = shows[SHOWS_A_ROUND - 1];
    const page = pageOf(kept, request, sortKeyOf);
    if (!last || page.hasNextPage) return page;
    if (round === MAX_ROUNDS) {
      return { ...page, hasNextPage: true, endCursor: cursorOf(sortKeyOf(last)) };
    }
  }
}

function sortKeyOf({ startsAt, id }: Position): string[] {
  return [startsAt.toISOString(), id];
}

function past({ startsAt, id }: Position): Prisma.ShowWhereInput {
  return { startsAt: { gte: startsAt }, OR: [{ startsAt: { gt: startsAt } }, { id: { gt: id } }] };
}
