import { DateTime } from 'luxon';
import type { Transaction } from '../../db/database.ts';
import type { Cinema, Hall, Movie, Show } from '../../db/generated/client.ts';
import { addMinutes } from '../../domain/clock.ts';
import type { Price } from '../../domain/price.ts';
import type { ShowRules } from '../../domain/show.ts';
import { insertRows } from '../common/sql/insert-rows.ts';
import { startShows, type Editor } from './reseat-shows.ts';

export const DEFAULT_RULES: ShowRules = {
  holdSeconds: 600,
  maxSeatsPerCustomer: 10,
  allowSingleGaps: false,
  onlineSalesCloseMinutes: 0,
  companionReleaseMinutes: 60,
  requireSignIn: false,
};

export type ShowRow = Omit<Show, 'prices' | 'isListed'> & { readonly prices: Price[] };
type Timing = Pick<Cinema, 'timeZone' | 'preShowMinutes' | 'cleaningMinutes'>;
type Times = Pick<Show, 'startsAt' | 'endsAt' | 'hallFreeAt' | 'localDate' | 'localTime'>;
type Extras =
  | 'priceListId'
  | 'visibility'
  | 'salesOpenAt'
  | 'reference'
  | 'attributes'
  | 'language'
  | 'subtitleLanguage';

interface ShowParts extends Partial<Pick<Show, Extras>> {
  readonly id: string;
  readonly cinema: Timing;
  readonly hall: Pick<Hall, 'id' | 'cinemaId' | 'planId'>;
  readonly movie: Pick<Movie, 'id' | 'runtimeMinutes'>;
  readonly startsAt: Date;
  /** The prices, already fitted to the hall's categories by `pricesFor`. */
  readonly prices: Price[];
  readonly rules?: Partial<ShowRules>;
  readonly draft?: boolean;
  /** Without it, the show has reserved seats on its hall's plan. */
  readonly plan?: Pick<Show, 'planId' | 'seating' | 'capacity'>;
}

/** A show's row from parts that are already checked. It does no I/O, so it suits a whole schedule. */
export function buildShow({ cinema, hall, movie, ...parts }: ShowParts): ShowRow {
  return {
    id: parts.id,
    cinemaId: hall.cinemaId,
    hallId: hall.id,
    ...(parts.plan ?? { planId: hall.planId, seating: 'RESERVED', capacity: null }),
    movieId: movie.id,
    status: parts.draft ? 'DRAFT' : 'PUBLISHED',
    canceledAsDraft: false,
    visibility: parts.visibility ?? 'PUBLIC',
    revision: 1,
    ...timesOf(parts.startsAt, cinema, movie),
    ...changeRules(DEFAULT_RULES, parts.rules),
    prices: parts.prices,
    priceListId: parts.priceListId ?? null,
    salesOpenAt: parts.salesOpenAt ?? null,
    reference: parts.reference ?? null,
    attributes: parts.attributes ?? [],
    language: parts.language ?? null,
    subtitleLanguage: parts.subtitleLanguage ?? null,
  };
}

export function timesOf(
  startsAt: Date,
  cinema: Timing,
  movie: Pick<Movie, 'runtimeMinutes'>,
): Times {
  const endsAt = addMinutes(startsAt, cinema.preShowMinutes + movie.runtimeMinutes);
  const local = onWallClock(startsAt, cinema.timeZone);
  return {
    startsAt,
    endsAt,
    hallFreeAt: addMinutes(endsAt, cinema.cleaningMinutes),
    localDate: local.slice(0, 10),
    localTime: local.slice(11, 16),
  };
}

/** RFC 3339 with the zone's offset, such as 2027-03-28T19:30:00+01:00. */
export function onWallClock(time: Date, zone: string): string {
  return DateTime.fromJSDate(time, { zone }).toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");
}

export function changeRules(rules: ShowRules, changes: Partial<ShowRules> = {}): ShowRules {
  return {
    holdSeconds: changes.holdSeconds ?? rules.holdSeconds,
    maxSeatsPerCustomer: changes.maxSeatsPerCustomer ?? rules.maxSeatsPerCustomer,
    allowSingleGaps: changes.allowSingleGaps ?? rules.allowSingleGaps,
    onlineSalesCloseMinutes: changes.onlineSalesCloseMinutes ?? rules.onlineSalesCloseMinutes,
    companionReleaseMinutes: changes.companionReleaseMinutes ?? rules.companionReleaseMinutes,
    requireSignIn: changes.requireSignIn ?? rules.requireSignIn,
  };
}

/** Stores new shows, ready for sale. An overlap throws: see `unlessHallBusy`. */
export async function insertShows(
  tx: Transaction,
  shows: ShowRow[],
  editor: Editor,
): Promise<void> {
  await insertRows(tx, 'Show', shows);
  await startShows(tx, shows, editor);
}
