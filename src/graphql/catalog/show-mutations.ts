import { createShow } from '../../features/catalog/create-show.ts';
import { updateShow } from '../../features/catalog/update-show.ts';
import { builder } from '../builder.ts';
import { IDEMPOTENCY_KEY, resultOf } from '../refusals.ts';
import { CHANGES, type InputFields } from './input-fields.ts';
import { PriceInput } from './price-line.ts';
import { ShowAttributeType } from './show-attribute.ts';
import { ShowRulesInput } from './show-rules.ts';
import { ABOUT_SHOW as about, ShowType } from './show.ts';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Pothos infers the input from it
const details = (t: InputFields) => ({
  prices: t.field({ type: [PriceInput], description: 'Prices for every category of the hall.' }),
  priceListId: t.id({ description: 'A price list to copy, instead of `prices`.' }),
  rules: t.field({ type: ShowRulesInput, description: 'How it is sold.' }),
  draft: t.boolean({ description: 'True hides it from the public, and false publishes it.' }),
  salesOpenAt: t.field({ ...about.salesOpenAt, type: 'DateTime' }),
  reference: t.string(about.reference),
  attributes: t.field({ ...about.attributes, type: [ShowAttributeType] }),
  language: t.string(about.language),
  subtitleLanguage: t.string(about.subtitleLanguage),
});

const CreateShowInput = builder.inputType('CreateShowInput', {
  description: 'A new show, with either `prices` or `priceListId`.',
  fields: (t) => ({
    hallId: t.id({ required: true, description: 'Where it is shown.' }),
    movieId: t.id({ required: true, description: 'What is shown.' }),
    startsAt: t.field({ type: 'DateTime', required: true, description: 'When it starts.' }),
    ...details(t),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

const UpdateShowInput = builder.inputType('UpdateShowInput', {
  description: `Changes to a show. ${CHANGES}`,
  fields: (t) => ({
    showId: t.id({ required: true, description: 'The show to change.' }),
    hallId: t.id({ description: 'Another hall of the same cinema.' }),
    movieId: t.id({ description: 'Another film.' }),
    startsAt: t.field({ type: 'DateTime', description: 'A new start. Bookings move with it.' }),
    ...details(t),
  }),
});

builder.mutationFields((t) => ({
  createShow: t.field({
    type: resultOf('CreateShow', ShowType),
    description:
      'Schedules a show, public and on sale unless told otherwise. For managers. It occupies its ' +
      'hall for the pre-show, the film and the cleaning: HALL_BUSY on an overlap.',
    args: { input: t.arg({ type: CreateShowInput, required: true, description: 'The show.' }) },
    resolve: (_, { input }, { services, caller }) => createShow(services, caller, input),
  }),
  updateShow: t.field({
    type: resultOf('UpdateShow', ShowType),
    description:
      'Moves, publishes or edits a show. For managers. New prices touch no hold or booking. ' +
      'HALL_BUSY, SHOW_CANCELED, or SHOW_HAS_SALES for another hall or film or a return to draft.',
    args: { input: t.arg({ type: UpdateShowInput, required: true, description: 'The changes.' }) },
    resolve: (_, { input }, { services, caller }) => updateShow(services, caller, input),
  }),
}));
