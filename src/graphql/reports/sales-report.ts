import { findMovies } from '../../features/catalogue/find-movies.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import {
  readSalesReport,
  type FilmFigures,
  type SalesReport,
} from '../../features/reports/sales-report.ts';
import type { Figures, ShowFigures } from '../../features/reports/sql/sum-shows.ts';
import { builder } from '../builder.ts';
import { MovieType } from '../catalogue/movie.ts';
import { ShowType } from '../catalogue/show.ts';
import { CINEMA_ID } from '../ids.ts';
import { orError } from '../refusals.ts';

const SalesFiguresType = builder.objectRef<Figures>('SalesFigures').implement({
  description: "What some shows have sold so far. Amounts are in the report's minor units.",
  fields: (t) => ({
    seatCount: t.exposeInt('seatCount', { description: 'The seats in their halls.' }),
    admissions: t.exposeInt('admissions', {
      description: 'Tickets that admit, free and invoiced ones too, but no unpaid reservation.',
    }),
    checkedInCount: t.exposeInt('checkedInCount', {
      description: 'How many of those were scanned.',
    }),
    occupancy: t.float({
      description: '`admissions` as a share of `seatCount`, from 0 to 1.',
      resolve: ({ admissions, seatCount }) => (seatCount > 0 ? admissions / seatCount : 0),
    }),
    gross: t.expose('gross', {
      type: 'SafeInt',
      description: 'The money paid for them, and not due back.',
    }),
    fees: t.expose('fees', { type: 'SafeInt', description: 'The booking fees within `gross`.' }),
    tax: t.expose('tax', { type: 'SafeInt', description: 'The tax within `gross`.' }),
    net: t.field({
      type: 'SafeInt',
      description:
        '`gross` less `tax`, so with the fees in it. Distributors need `boxOfficeReturn`.',
      resolve: ({ gross, tax }) => gross - tax,
    }),
    due: t.expose('due', {
      type: 'SafeInt',
      description: 'Still to be paid, and so not in `gross`.',
    }),
  }),
});

const ShowSalesType = builder.objectRef<ShowFigures>('ShowSales').implement({
  description: 'One show in a report.',
  fields: (t) => ({
    show: t.field({
      type: ShowType,
      description: 'The show.',
      resolve: ({ showId }, _, { get }) => get(findShows, showId),
    }),
    figures: t.field({
      type: SalesFiguresType,
      description: 'Its sales.',
      resolve: (figures) => figures,
    }),
  }),
});

const MovieSalesType = builder.objectRef<FilmFigures>('MovieSales').implement({
  description: 'One film in a report.',
  fields: (t) => ({
    movie: t.field({
      type: MovieType,
      description: 'The film.',
      resolve: ({ movieId }, _, { get }) => get(findMovies, movieId),
    }),
    figures: t.field({
      type: SalesFiguresType,
      description: 'Its sales.',
      resolve: (figures) => figures,
    }),
    shows: t.expose('shows', { type: [ShowSalesType], description: 'Its shows, by start.' }),
  }),
});

const SalesReportType = builder.objectRef<SalesReport>('SalesReport').implement({
  description: 'The sales of the shows of some trading days, whenever they were made.',
  fields: (t) => ({
    currency: t.exposeString('currency', { description: 'The ISO 4217 code of every amount.' }),
    total: t.expose('total', { type: SalesFiguresType, description: 'Of all the shows.' }),
    movies: t.expose('films', { type: [MovieSalesType], description: 'Highest gross first.' }),
  }),
});

builder.queryField('salesReport', (t) =>
  t.field({
    type: SalesReportType,
    description: 'Admissions, gross and net by film and show, for up to 93 days. For managers.',
    args: {
      cinemaId: t.arg.id(CINEMA_ID),
      fromDate: t.arg({ type: 'Date', required: true, description: 'The first trading day.' }),
      toDate: t.arg({ type: 'Date', required: true, description: 'The last trading day.' }),
    },
    resolve: async (_, query, { services, caller }) =>
      orError(await readSalesReport(services, caller, query)),
  }),
);
