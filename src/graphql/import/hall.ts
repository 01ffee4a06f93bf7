import { InvalidFile } from '../../domain/import/problems.ts';
import { MAX_SEATS } from '../../domain/seating/seat-plan.ts';
import { importHall, type HallImport } from '../../features/import/import-hall.ts';
import { builder } from '../builder.ts';
import { HallSeatType, HallType } from '../catalogue/hall.ts';
import { ShowType } from '../catalogue/show.ts';
import { mutation } from '../mutation.ts';
import { addReportFields } from './report.ts';
import { uploadFields } from './upload.ts';

const HallImportType = builder.objectRef<HallImport>('HallImport').implement({
  description: 'What importing a hall has changed or, in a dry run, would change.',
  fields: (t) => ({
    isNew: t.exposeBoolean('isNew', { description: 'Whether no hall had the name before.' }),
    hall: t.expose('hall', {
      type: HallType,
      nullable: true,
      description: 'The hall as it is stored. Null in a dry run of a new one.',
    }),
    seats: t.expose('seats', {
      type: [HallSeatType],
      extensions: { cost: { listSize: MAX_SEATS } },
      description: "The file's seats, to draw.",
    }),
    added: t.exposeStringList('added', { description: 'The labels of new seats.' }),
    removed: t.exposeStringList('removed', { description: 'The labels of seats that are gone.' }),
    changed: t.exposeStringList('changed', {
      description: 'The labels of seats with another position, category, access or group.',
    }),
    keptShows: t.expose('keptShows', {
      type: [ShowType],
      description: 'The future shows that keep an earlier plan, because they have sales.',
    }),
  }),
});
addReportFields(HallImportType);

mutation('importHall', {
  description: 'Adds a hall from a file, or replaces its seats. Safe to repeat. For managers.',
  input: {
    description: 'A hall in a file.',
    fields: (t) => ({
      cinemaId: t.id({ required: true, description: 'The cinema that it is in.' }),
      name: t.string({ required: true, description: 'A hall of this name gets the new seats.' }),
      file: t.string({
        required: true,
        description:
          'The text of a CSV of seats, a pretix seating plan, or rows like "A: 1-8 _ 9-12".',
      }),
      priceListName: t.string({
        description: "For categories that the hall's shows have no price for.",
      }),
      ...uploadFields(t),
    }),
  },
  result: HallImportType,
  refusals: [InvalidFile],
  resolve: importHall,
});
