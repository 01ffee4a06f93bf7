import { MAX_SEATS } from '../../domain/seating/seat-plan.ts';
import { createHall } from '../../features/catalogue/halls.ts';
import { updateHall, type HallUpdate } from '../../features/catalogue/update-hall.ts';
import { builder } from '../builder.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { HallType } from './hall.ts';
import { PriceInput } from './price-line.ts';
import { EXPECTED_REVISION } from './revision.ts';
import { SeatAccessType } from './seat.ts';
import { ShowType } from './show.ts';

const SeatInput = builder.inputType('SeatInput', {
  description:
    'A seat. Two are neighbours when they share section and row and stand less than 1.5 seat ' +
    'widths apart.',
  fields: (t) => ({
    row: t.string({ required: true, description: "The row's name." }),
    number: t.string({ required: true, description: "The seat's number in its row." }),
    section: t.string({ description: 'Such as "Balcony".' }),
    x: t.float({ required: true, description: 'From the left, in seat widths.' }),
    y: t.float({ required: true, description: 'Away from the screen, in seat widths.' }),
    category: t.string({ defaultValue: 'Standard', description: 'What decides its prices.' }),
    access: t.field({
      type: SeatAccessType,
      defaultValue: 'STANDARD',
      description: 'Whom it is meant for.',
    }),
    group: t.string({ description: 'Seats of one group, such as a sofa, are sold together.' }),
  }),
});

const HallUpdateType = builder.objectRef<HallUpdate>('HallUpdate').implement({
  description: 'What editing a hall did.',
  fields: (t) => ({
    hall: t.expose('hall', { type: HallType, description: 'The hall as it is now.' }),
    keptShows: t.expose('keptShows', {
      type: [ShowType],
      description:
        'The future shows that did not get the new seats, because they have sales or are ' +
        'unreserved. `moveShows` gives them the new seats.',
    }),
  }),
});

mutation('createHall', {
  description: 'Adds a hall to a cinema. For managers.',
  input: {
    description: 'A new hall.',
    fields: (t) => ({
      cinemaId: t.id({ required: true, description: 'The cinema that it is in.' }),
      name: t.string({ required: true, description: 'Unique in the cinema.' }),
      seats: t.field({
        type: [SeatInput],
        required: true,
        description: `From 1 to ${MAX_SEATS} seats, in any order.`,
      }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: HallType,
  resolve: createHall,
});

mutation('updateHall', {
  description:
    'Renames or retires a hall, or replaces its seats. For managers. New seats go only to the future shows ' +
    'in which nothing is held or booked.',
  input: {
    description: 'Changes to a hall. A field that is left out stays as it is.',
    fields: (t) => ({
      hallId: t.id({ required: true, description: 'The hall to change.' }),
      expectedRevision: t.int(EXPECTED_REVISION),
      name: t.string({ description: 'Unique in the cinema.' }),
      isRetired: t.boolean({
        description: 'True retires a hall that has no show to come, and false brings it back.',
      }),
      seats: t.field({ type: [SeatInput], description: 'The whole of its new plan.' }),
      prices: t.field({
        type: [PriceInput],
        description: 'With `seats`: prices for the categories that a show has none for yet.',
      }),
    }),
  },
  result: HallUpdateType,
  resolve: updateHall,
});
