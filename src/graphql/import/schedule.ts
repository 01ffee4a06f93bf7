import { InvalidFile } from '../../domain/import/problems.ts';
import { importSchedule } from '../../features/import/import-schedule.ts';
import { MAX_SCHEDULE_ROWS } from '../../features/import/schedule-cells.ts';
import type {
  ScheduleImport,
  ImportedShow,
  ShowListing,
} from '../../features/import/schedule-report.ts';
import { builder } from '../builder.ts';
import { mutation } from '../mutation.ts';
import { addReportFields } from './report.ts';
import { DATE_ORDER, uploadFields } from './upload.ts';

const MAX_LISTED_CHANGES = 1000;

const ImportedShowKindType = builder.enumType('ImportedShowKind', {
  description: 'What an import does to a show.',
  values: {
    CREATE: { description: 'Adds it.' },
    UPDATE: { description: 'Changes it.' },
    DROP: { description: 'Cancels it, since the file lacks it.' },
  },
});

const ABOUT_LISTING = {
  hallName: { description: "The hall's name." },
  movieTitle: { description: "The film's title." },
  date: { type: 'Date', description: "The day on the cinema's calendar." },
  time: { description: 'The start on its clock, such as 19:30.' },
  isDraft: { description: 'Whether it is hidden from the public.' },
} as const;

const ShowBeforeImportType = builder.objectRef<ShowListing>('ShowBeforeImport').implement({
  description: 'A show as it stood before an import changed it.',
  fields: (t) => ({
    hallName: t.exposeString('hallName', ABOUT_LISTING.hallName),
    movieTitle: t.exposeString('movieTitle', ABOUT_LISTING.movieTitle),
    date: t.expose('localDate', ABOUT_LISTING.date),
    time: t.exposeString('localTime', ABOUT_LISTING.time),
    isDraft: t.exposeBoolean('isDraft', ABOUT_LISTING.isDraft),
  }),
});

const ImportedShowType = builder.objectRef<ImportedShow>('ImportedShow').implement({
  description: 'A show that an import changes, as it stands afterwards.',
  fields: (t) => ({
    kind: t.expose('kind', { type: ImportedShowKindType, description: 'What happens to it.' }),
    line: t.exposeInt('line', { nullable: true, description: 'Its line. Null if it is dropped.' }),
    showId: t.exposeID('showId', {
      nullable: true,
      description: 'Null in a dry run of a new show.',
    }),
    reference: t.exposeString('reference', { nullable: true, description: "The cinema's own id." }),
    hallName: t.exposeString('hallName', ABOUT_LISTING.hallName),
    movieTitle: t.exposeString('movieTitle', ABOUT_LISTING.movieTitle),
    date: t.expose('localDate', ABOUT_LISTING.date),
    time: t.exposeString('localTime', ABOUT_LISTING.time),
    isDraft: t.exposeBoolean('isDraft', ABOUT_LISTING.isDraft),
    before: t.expose('before', {
      type: ShowBeforeImportType,
      nullable: true,
      description: 'Null unless it is an update.',
    }),
    changed: t.exposeStringList('changed', {
      description: 'What an update changes, in words such as "start" and "prices".',
    }),
  }),
});

const ScheduleImportType = builder.objectRef<ScheduleImport>('ScheduleImport').implement({
  description: 'What importing a schedule has changed or, in a dry run, would change.',
  fields: (t) => ({
    createdCount: t.exposeInt('createdCount', { description: 'How many shows are new.' }),
    updatedCount: t.exposeInt('updatedCount', { description: 'How many shows are changed.' }),
    droppedCount: t.exposeInt('droppedCount', { description: 'How many shows are cancelled.' }),
    unchangedCount: t.exposeInt('unchangedCount', { description: 'How many rows change nothing.' }),
    pastCount: t.exposeInt('pastCount', { description: 'How many rows are in the past.' }),
    newMovieTitles: t.exposeStringList('newMovieTitles', {
      description: 'The titles of films that are new.',
    }),
    changes: t.field({
      type: [ImportedShowType],
      description: `Dropped, then changed, then new shows, up to ${MAX_LISTED_CHANGES}.`,
      resolve: ({ changes }) => changes.slice(0, MAX_LISTED_CHANGES),
    }),
  }),
});
addReportFields(ScheduleImportType);

mutation('importSchedule', {
  description: 'Adds and updates shows from a file, all or none. Safe to repeat. For managers.',
  input: {
    description: 'A schedule in a CSV file or a workbook.',
    fields: (t) => ({
      cinemaId: t.id({ required: true, description: "Times are on this cinema's wall clock." }),
      file: t.string({
        required: true,
        description: `The text of a CSV of up to ${MAX_SCHEDULE_ROWS} shows, with the columns reference, hall, title, runtime, date and time.`,
      }),
      priceListName: t.string({ description: 'For rows that give no price.' }),
      price: t.int({ description: 'Or one price for every seat of those rows, in minor units.' }),
      dateOrder: t.field(DATE_ORDER),
      dropMissing: t.boolean({
        defaultValue: false,
        description: "Cancels the unsold shows that the file lacks, in the file's halls and days.",
      }),
      moveSold: t.boolean({
        defaultValue: false,
        description: 'Lets a show with sales move to another time.',
      }),
      keepPrices: t.boolean({
        defaultValue: false,
        description: 'Prices only new shows, and leaves the others their own.',
      }),
      ...uploadFields(t),
    }),
  },
  result: ScheduleImportType,
  refusals: [InvalidFile],
  resolve: importSchedule,
});
