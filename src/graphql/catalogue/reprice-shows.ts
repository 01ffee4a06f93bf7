import { InvalidInput } from '../../domain/refusal.ts';
import {
  listPriceChanges,
  MAX_REPRICED,
  repriceShows,
  type PriceChange,
} from '../../features/catalogue/reprice-shows.ts';
import { builder } from '../builder.ts';
import { SHOW_ID } from '../ids.ts';
import { mutation } from '../mutation.ts';
import { PriceLineType } from './price-line.ts';
import { PriceListType } from './price-list.ts';
import { EXPECTED_REVISION } from './revision.ts';
import { ShowType } from './show.ts';

const PriceChangeType = builder.objectRef<PriceChange>('PriceChange').implement({
  description: 'A coming show whose prices are not what a list now says.',
  fields: (t) => ({
    show: t.expose('show', { type: ShowType, description: 'The show, with its present prices.' }),
    priceLines: t.field({
      type: [PriceLineType],
      nullable: true,
      description: "What it would get. Null if the list lacks one of its seats' categories.",
      resolve: ({ prices }) => (prices instanceof InvalidInput ? null : prices),
    }),
    isFromList: t.exposeBoolean('isFromList', {
      description: 'True if it was priced from this list, and false if it follows no list.',
    }),
  }),
});

builder.queryField('priceChanges', (t) =>
  t.field({
    type: [PriceChangeType],
    description:
      `What \`repriceShows\` could change, up to ${MAX_REPRICED} shows. Those that were priced ` +
      'from another list are left out. For managers.',
    extensions: { cost: { listSize: MAX_REPRICED } },
    args: { priceListId: t.arg.id({ required: true, description: 'The list to compare with.' }) },
    resolve: (_, { priceListId }, { services, caller }) =>
      listPriceChanges(services, caller, priceListId),
  }),
);

const RepricedShowInput = builder.inputType('RepricedShowInput', {
  description: 'A show to reprice.',
  fields: (t) => ({ showId: t.id(SHOW_ID), expectedRevision: t.int(EXPECTED_REVISION) }),
});

mutation('repriceShows', {
  description:
    "Gives shows a list's present prices, all or none. For managers. Seats that are held or " +
    'booked keep theirs.',
  input: {
    description: 'A price list, and the shows that should follow it.',
    fields: (t) => ({
      priceListId: t.id({ required: true, description: 'The list to copy.' }),
      expectedRevision: t.int(EXPECTED_REVISION),
      shows: t.field({
        type: [RepricedShowInput],
        required: true,
        description: `From 1 to ${MAX_REPRICED} shows of the list's cinema.`,
      }),
    }),
  },
  result: PriceListType,
  resolve: repriceShows,
});
