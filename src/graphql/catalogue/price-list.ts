import type { PriceList } from '../../db/generated/client.ts';
import { may } from '../../domain/caller.ts';
import { bandsOf, pricesOf } from '../../features/catalogue/price-lines.ts';
import {
  createPriceList,
  deletePriceList,
  findPriceListsOfCinemas,
  updatePriceList,
} from '../../features/catalogue/price-lists.ts';
import { builder } from '../builder.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { CinemaType } from './cinema.ts';
import { PriceBandInput, PriceBandType } from './price-band.ts';
import { PriceInput, PriceLineType } from './price-line.ts';
import { EXPECTED_REVISION, REVISION } from './revision.ts';

const NAME = { description: 'Unique in the cinema, such as Weekend.' };
const BANDS = {
  description:
    'Prices by weekday and time of day. A show gets the first band that covers its start.',
};

export const PriceListType = builder.objectRef<PriceList>('PriceList').implement({
  description: 'Prices to reuse. A show takes a copy, which later edits of the list do not change.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The list's id." }),
    revision: t.exposeInt('revision', REVISION),
    name: t.exposeString('name', NAME),
    priceLines: t.field({ type: [PriceLineType], description: 'Its prices.', resolve: pricesOf }),
    bands: t.field({ ...BANDS, type: [PriceBandType], resolve: bandsOf }),
  }),
});

builder.objectField(CinemaType, 'priceLists', (t) =>
  t.field({
    type: [PriceListType],
    nullable: true,
    description: 'Its price lists, by name. Null for all but its staff.',
    resolve: async ({ id }, _, { caller, find }) =>
      may(caller, 'sell', id) ? ((await find(findPriceListsOfCinemas, id)) ?? []) : null,
  }),
);

mutation('createPriceList', {
  description: 'Adds a price list. For managers.',
  input: {
    description: 'A new price list.',
    fields: (t) => ({
      cinemaId: t.id({ required: true, description: 'The cinema whose shows may use it.' }),
      name: t.string({ ...NAME, required: true }),
      prices: t.field({ type: [PriceInput], required: true, description: 'For any of its halls.' }),
      bands: t.field({ ...BANDS, type: [PriceBandInput] }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: PriceListType,
  resolve: createPriceList,
});

mutation('updatePriceList', {
  description: 'Edits a price list, and no show. For managers.',
  input: {
    description: 'Changes to a price list. A field that is left out stays as it is.',
    fields: (t) => ({
      priceListId: t.id({ required: true, description: 'The list to change.' }),
      expectedRevision: t.int(EXPECTED_REVISION),
      name: t.string(NAME),
      prices: t.field({ type: [PriceInput], description: 'The whole of its new prices.' }),
      bands: t.field({ ...BANDS, type: [PriceBandInput] }),
    }),
  },
  result: PriceListType,
  resolve: updatePriceList,
});

mutation('deletePriceList', {
  description: 'Deletes a price list. For managers. Shows keep their prices.',
  input: {
    description: 'A price list that is no longer wanted.',
    fields: (t) => ({
      priceListId: t.id({ required: true, description: 'The list to delete.' }),
      expectedRevision: t.int(EXPECTED_REVISION),
    }),
  },
  result: PriceListType,
  resolve: deletePriceList,
});
