import { createShow } from '../../features/catalogue/create-show.ts';
import { updateShow } from '../../features/catalogue/update-show.ts';
import { cancelShow } from '../../features/sales/bookings.ts';
import { expectedTotal } from '../as-shown.ts';
import type { InputFields } from '../builder.ts';
import { SHOW_ID } from '../ids.ts';
import { CHANGES, IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { PriceInput } from './price-line.ts';
import { EXPECTED_REVISION } from './revision.ts';
import { ShowAttributeType } from './show-attribute.ts';
import { ShowRulesInput } from './show-rules.ts';
import { ABOUT_SHOW as about, SeatingType, ShowType, ShowVisibilityType } from './show.ts';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Pothos infers the input from it
const details = (t: InputFields) => ({
  prices: t.field({ type: [PriceInput], description: 'Prices for every category of the hall.' }),
  priceListId: t.id({ description: 'A price list to copy, instead of `prices`.' }),
  rules: t.field({ type: ShowRulesInput, description: 'How it is sold.' }),
  draft: t.boolean({ description: 'True hides it from the public, and false publishes it.' }),
  visibility: t.field({ ...about.visibility, type: ShowVisibilityType }),
  seating: t.field({ ...about.seating, type: SeatingType }),
  capacity: t.int(about.capacity),
  salesOpenAt: t.field({ ...about.salesOpenAt, type: 'DateTime' }),
  reference: t.string(about.reference),
  attributes: t.field({ ...about.attributes, type: [ShowAttributeType] }),
  language: t.string(about.language),
  subtitleLanguage: t.string(about.subtitleLanguage),
});

mutation('createShow', {
  description:
    'Schedules a show, public and on sale unless told otherwise. For managers. It occupies its ' +
    'hall for the pre-show, the film and the cleaning: HALL_BUSY on an overlap.',
  input: {
    description: 'A new show, with either `prices` or `priceListId`.',
    fields: (t) => ({
      hallId: t.id({ required: true, description: 'Where it is shown.' }),
      movieId: t.id({ required: true, description: 'What is shown.' }),
      startsAt: t.field({ type: 'DateTime', required: true, description: 'When it starts.' }),
      ...details(t),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: ShowType,
  resolve: createShow,
});

mutation('updateShow', {
  description:
    'Moves, publishes or edits a show. For managers. New prices touch no hold or booking. ' +
    'HALL_BUSY, SHOW_CANCELED, or SHOW_HAS_SALES for another hall (see `moveShows`), film or ' +
    'seating, or a return to draft.',
  input: {
    description: `Changes to a show. ${CHANGES}`,
    fields: (t) => ({
      showId: t.id({ required: true, description: 'The show to change.' }),
      expectedRevision: t.int(EXPECTED_REVISION),
      hallId: t.id({ description: 'Another hall of the same cinema.' }),
      movieId: t.id({ description: 'Another film.' }),
      startsAt: t.field({ type: 'DateTime', description: 'A new start. Bookings move with it.' }),
      ...details(t),
    }),
  },
  result: ShowType,
  resolve: updateShow,
});

mutation('cancelShow', {
  description:
    "Cancels a show for good, refunds its bookings, and frees its hall's time. For managers.",
  input: {
    description: 'A show to cancel.',
    fields: (t) => ({
      showId: t.id(SHOW_ID),
      reason: t.string({ description: 'Kept in the history, which only staff see.' }),
      expectedTotal: t.field(expectedTotal('`ShowImpact.refund`')),
      shareReason: t.boolean({
        description: "True to give the reason in the customers' mail too.",
      }),
    }),
  },
  result: ShowType,
  resolve: cancelShow,
});
