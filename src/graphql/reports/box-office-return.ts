import { filmWeekOn, type FilmWeek } from '../../domain/reports/film-week.ts';
import { tradingDayAt } from '../../domain/reports/trading-day.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import {
  readBoxOfficeReturn,
  type BoxOfficeReturn,
} from '../../features/reports/box-office-return.ts';
import { findCalendars } from '../../features/reports/calendars.ts';
import type { ReturnFigures, ReturnLine } from '../../features/reports/sql/sum-return.ts';
import { builder } from '../builder.ts';
import { CinemaType } from '../catalogue/cinema.ts';
import { ShowType } from '../catalogue/show.ts';
import { CINEMA_ID } from '../ids.ts';
import { orError } from '../refusals.ts';

const FIRST_DAY = { type: 'Date', description: 'The first trading day.' } as const;
const LAST_DAY = { type: 'Date', description: 'The last trading day.' } as const;

const FilmWeekType = builder.objectRef<FilmWeek>('FilmWeek').implement({
  description: 'The seven trading days that a return to a distributor covers.',
  fields: (t) => ({
    fromDate: t.expose('fromDate', FIRST_DAY),
    toDate: t.expose('toDate', LAST_DAY),
  }),
});

builder.objectField(CinemaType, 'filmWeek', (t) =>
  t.field({
    type: FilmWeekType,
    description: 'One of its film weeks, which begin on `filmWeekStartsOn`.',
    args: { date: t.arg({ type: 'Date', description: 'Any day in it. Today by default.' }) },
    resolve: async ({ id }, { date }, { get, services }) => {
      const cinema = await get(findCalendars, id);
      const day = date ?? tradingDayAt(cinema, services.clock.now()).date;
      return filmWeekOn(day, cinema.filmWeekStartsOn);
    },
  }),
);

const ABOUT = {
  admissions: { description: 'Tickets that admit: paid, invoiced or complimentary.' },
  gross: {
    type: 'SafeInt',
    description: "The tickets' price after discounts, paid or invoiced, with no booking fee.",
  },
  tax: { type: 'SafeInt', description: 'The tax within `gross`, rounded for each ticket.' },
  net: {
    type: 'SafeInt',
    description: '`gross` less `tax`: what the distributor takes a share of.',
    resolve: ({ gross, tax }: ReturnFigures) => gross - tax,
  },
} as const;

const LineType = builder.objectRef<ReturnLine>('BoxOfficeReturnLine').implement({
  description: "A show's tickets of one type and price.",
  fields: (t) => ({
    show: t.field({
      type: ShowType,
      description: 'The show.',
      resolve: ({ showId }, _, { get }) => get(findShows, showId),
    }),
    ticketType: t.exposeString('ticketType', { description: 'Such as Adult.' }),
    unitPrice: t.exposeInt('unitPrice', {
      description: 'What each cost, with no booking fee. 0 for complimentary tickets.',
    }),
    admissions: t.exposeInt('admissions', ABOUT.admissions),
    gross: t.expose('gross', ABOUT.gross),
    tax: t.expose('tax', ABOUT.tax),
    net: t.field(ABOUT.net),
  }),
});

const TotalType = builder.objectRef<ReturnFigures>('BoxOfficeReturnTotal').implement({
  description: "The sum of a return's lines.",
  fields: (t) => ({
    admissions: t.exposeInt('admissions', ABOUT.admissions),
    complimentaryCount: t.exposeInt('complimentaryCount', {
      description: 'How many of those cost nothing.',
    }),
    gross: t.expose('gross', ABOUT.gross),
    tax: t.expose('tax', ABOUT.tax),
    net: t.field(ABOUT.net),
  }),
});

const BoxOfficeReturnType = builder.objectRef<BoxOfficeReturn>('BoxOfficeReturn').implement({
  description: "What a cinema declares to a film's distributor. Amounts are in minor units.",
  fields: (t) => ({
    currency: t.exposeString('currency', { description: 'The ISO 4217 code of every amount.' }),
    lines: t.expose('lines', { type: [LineType], description: 'By start, then dearest first.' }),
    total: t.expose('total', { type: TotalType, description: 'Of all the lines.' }),
  }),
});

builder.queryField('boxOfficeReturn', (t) =>
  t.field({
    type: BoxOfficeReturnType,
    description: "A film's box office by show, type and price, for up to 93 days. For managers.",
    args: {
      cinemaId: t.arg.id(CINEMA_ID),
      movieId: t.arg.id({ required: true, description: "The film's id." }),
      fromDate: t.arg({ ...FIRST_DAY, required: true }),
      toDate: t.arg({ ...LAST_DAY, required: true }),
    },
    resolve: async (_, query, { services, caller }) =>
      orError(await readBoxOfficeReturn(services, caller, query)),
  }),
);
