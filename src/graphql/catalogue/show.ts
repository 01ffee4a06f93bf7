import type { Show } from '../../db/generated/client.ts';
import { channelOf } from '../../domain/caller.ts';
import { tradingDayAt } from '../../domain/reports/trading-day.ts';
import { isVisibleTo, salesCloseAt, salesWindow } from '../../domain/show.ts';
import { onWallClock } from '../../features/catalogue/build-show.ts';
import { findCinemas } from '../../features/catalogue/cinemas.ts';
import { showUrl } from '../../features/catalogue/own-pages.ts';
import { findMovies } from '../../features/catalogue/find-movies.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { findHalls, findPlans } from '../../features/catalogue/halls.ts';
import { findCalendars } from '../../features/reports/calendars.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { SHOW_ID } from '../ids.ts';
import { seatsLeft } from '../sales/seats-left.ts';
import { NodeType } from '../node/node-type.ts';
import { CinemaType } from './cinema.ts';
import { HallType } from './hall.ts';
import { MovieType } from './movie.ts';
import { REVISION } from './revision.ts';
import { ShowAttributeType } from './show-attribute.ts';
import { ShowRulesType } from './show-rules.ts';

/** Field descriptions, shared by the Show type and its inputs. */
export const ABOUT_SHOW = {
  salesOpenAt: {
    description: 'When sales open, except at the till. Null means as soon as it is published.',
  },
  visibility: { description: 'Who can find it once it is published. PUBLIC by default.' },
  seating: { description: 'Whether customers choose where they sit.' },
  capacity: {
    description:
      "An unreserved show's ordinary places, if fewer than its hall's. Null means the hall's. " +
      'Wheelchair spaces come on top.',
  },
  reference: { description: "The cinema's own name for it, unique in that cinema." },
  attributes: { description: 'How it is presented.' },
  language: { description: 'The language that is heard, as a tag such as fr or pt-BR.' },
  subtitleLanguage: { description: 'The language of its subtitles, as a tag.' },
};

const ShowStatusType = builder.enumType('ShowStatus', {
  description: 'Whether a show is in the public schedule.',
  values: {
    DRAFT: { description: 'Only staff can see it, and nobody can buy seats.' },
    PUBLISHED: { description: 'It can be sold, to those whom its `visibility` allows.' },
    CANCELED: { description: 'It will not take place.' },
  },
});

export const ShowVisibilityType = builder.enumType('ShowVisibility', {
  description:
    'Who can find a published show. Listings, the feed and webhooks have only PUBLIC ones.',
  values: {
    PUBLIC: { description: 'Anyone.' },
    LINK_ONLY: { description: 'Whoever has its link or its id.' },
    TILL_ONLY: { description: 'Staff alone, who sell its seats.' },
  },
});

const SalesStatusType = builder.enumType('SalesStatus', {
  description: 'Whether seats can be had just now.',
  values: {
    DRAFT: { description: 'Not published.' },
    NOT_YET_ON_SALE: { description: 'Sales open at `salesOpenAt`.' },
    ON_SALE: { description: 'Seats can be held.' },
    SOLD_OUT: { description: 'No seat is free. Held seats may come back.' },
    CLOSED: { description: '`salesCloseAt` has passed.' },
    CANCELED: { description: 'The show will not take place.' },
  },
});

export const SeatingType = builder.enumType('Seating', {
  description: 'Whether customers choose where they sit.',
  values: {
    RESERVED: { description: 'Each ticket is for a seat of the hall.' },
    UNRESERVED: {
      description:
        "Customers choose how many, with `holdBestSeats`. The show's `seats` are numbered places, " +
        'such as "Unreserved 12", which stand for no seat in particular.',
    },
  },
});

export const ShowType = builder.objectRef<Show>('Show');

ShowType.implement({
  description: 'One screening of a film in a hall.',
  interfaces: [NodeType],
  fields: (t) => ({
    id: t.exposeID('id', { description: "The show's id." }),
    revision: t.exposeInt('revision', REVISION),
    status: t.expose('status', { type: ShowStatusType, description: 'Whether it is public.' }),
    visibility: t.expose('visibility', { ...ABOUT_SHOW.visibility, type: ShowVisibilityType }),
    movie: t.field({
      type: MovieType,
      description: 'What is shown.',
      resolve: (show, _, { get }) => get(findMovies, show.movieId),
    }),
    hall: t.field({
      type: HallType,
      description: 'The hall that it is in.',
      resolve: (show, _, { get }) => get(findHalls, show.hallId),
    }),
    cinema: t.field({
      type: CinemaType,
      description: 'The cinema that it is in.',
      resolve: (show, _, { get }) => get(findCinemas, show.cinemaId),
    }),
    startsAt: t.expose('startsAt', { type: 'DateTime', description: 'When the pre-show starts.' }),
    endsAt: t.expose('endsAt', { type: 'DateTime', description: 'When the film ends.' }),
    localStartsAt: t.string({
      description: "The start in RFC 3339 with the cinema's offset: 2027-03-28T19:30:00+01:00.",
      resolve: async ({ startsAt, cinemaId }, _, { get }) =>
        onWallClock(startsAt, (await get(findCinemas, cinemaId)).timeZone),
    }),
    localEndsAt: t.string({
      description: "The end in RFC 3339 with the cinema's offset.",
      resolve: async ({ endsAt, cinemaId }, _, { get }) =>
        onWallClock(endsAt, (await get(findCinemas, cinemaId)).timeZone),
    }),
    tradingDate: t.field({
      type: 'Date',
      description: "The cinema's trading day in which it starts: for 00:15, the evening before.",
      resolve: async ({ startsAt, cinemaId }, _, { get }) =>
        tradingDayAt(await get(findCalendars, cinemaId), startsAt).date,
    }),
    bookingUrl: t.string({
      description: 'The page where a customer can book it.',
      resolve: async ({ id, cinemaId }, _, { services, get }) =>
        showUrl(services, await get(findCinemas, cinemaId), id),
    }),
    reference: t.exposeString('reference', { ...ABOUT_SHOW.reference, nullable: true }),
    attributes: t.expose('attributes', { ...ABOUT_SHOW.attributes, type: [ShowAttributeType] }),
    language: t.exposeString('language', { ...ABOUT_SHOW.language, nullable: true }),
    subtitleLanguage: t.exposeString('subtitleLanguage', {
      ...ABOUT_SHOW.subtitleLanguage,
      nullable: true,
    }),
    rules: t.field({
      type: ShowRulesType,
      description: 'How it is sold.',
      resolve: (show) => show,
    }),
    seating: t.expose('seating', { ...ABOUT_SHOW.seating, type: SeatingType }),
    capacity: t.exposeInt('capacity', { ...ABOUT_SHOW.capacity, nullable: true }),
    seatCount: t.int({
      description: 'How many seats it has, free or not.',
      resolve: async (show, _, { get }) => (await get(findPlans, show.planId)).seatCount,
    }),
    salesOpenAt: t.expose('salesOpenAt', {
      ...ABOUT_SHOW.salesOpenAt,
      type: 'DateTime',
      nullable: true,
    }),
    salesCloseAt: t.field({
      type: 'DateTime',
      description: 'When sales close for the caller. Staff can sell until the show ends.',
      resolve: (show, _, { caller }) => salesCloseAt(show, channelOf(caller)),
    }),
    salesStatus: t.field({
      type: SalesStatusType,
      description: 'Whether the caller can hold seats just now.',
      resolve: async (show, _, context) => {
        const window = salesWindow(show, channelOf(context.caller), context.services.clock.now());
        if (window !== 'ON_SALE') return window;
        return (await seatsLeft(context, show.id)) > 0 ? window : 'SOLD_OUT';
      },
    }),
  }),
});

export async function readShow({ find, caller }: Context, id: string): Promise<Show | null> {
  const show = await find(findShows, id);
  return show && isVisibleTo(caller, show) ? show : null;
}

builder.queryField('show', (t) =>
  t.field({
    type: ShowType,
    nullable: true,
    description:
      'A show by its id, even one that is over or cancelled. Only staff see a draft or a TILL_ONLY show.',
    args: { id: t.arg.id(SHOW_ID) },
    resolve: (_, { id }, context) => readShow(context, id),
  }),
);
