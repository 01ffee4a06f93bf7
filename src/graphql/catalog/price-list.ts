import type { PriceList } from '../../db/generated/client.ts';
import { may } from '../../domain/caller.ts';
import { pricesOf } from '../../features/catalog/price-lines.ts';
import {
  createPriceList,
  deletePriceList,
  findPriceListsOfCinemas,
  updatePriceList,
} from '../../features/catalog/price-lists.ts';
import { builder } from '../builder.ts';
import { IDEMPOTENCY_KEY, resultOf } from '../refusals.ts';
import { CinemaType } from './cinema.ts';
import { PriceInput, PriceLineType } from './price-line.ts';

const NAME = { description: 'Unique in the cinema, such as Weekend.' };

const PriceListType = builder.objectRef<PriceList>('PriceList').implement({
  description: 'Prices to reuse. A show takes a copy, which later edits of the list do not change.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The list's id." }),
    name: t.exposeString('name', NAME),
    priceLines: t.field({ type: [PriceLineType], description: 'Its prices.', resolve: pricesOf }),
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

const CreatePriceListInput = builder.inputType('CreatePriceListInput', {
  description: 'A new price list.',
  fields: (t) => ({
    cinemaId: t.id({ required: true, description: 'The cinema whose shows may use it.' }),
    name: t.string({ ...NAME, required: true }),
    prices: t.field({ type: [PriceInput], required: true, description: 'For any of its halls.' }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

const UpdatePriceListInput = builder.inputType('UpdatePriceListInput', {
  description: 'Changes to a price list. A field that is left out stays as it is.',
  fields: (t) => ({
    priceListId: t.id({ required: true, description: 'The list to change.' }),
    name: t.string(NAME),
    prices: t.field({ type: [PriceInput], description: 'The whole of its new prices.' }),
  }),
});

const DeletePriceListInput = builder.inputType('DeletePriceListInput', {
  description: 'A price list that is no longer wanted.',
  fields: (t) => ({ priceListId: t.id({ required: true, description: 'The list to delete.' }) }),
});

builder.mutationFields((t) => ({
  createPriceList: t.field({
    type: resultOf('CreatePriceList', PriceListType),
    description: 'Adds a price list. For managers.',
    args: {
      input: t.arg({ type: CreatePriceListInput, required: true, description: 'The list.' }),
    },
    resolve: (_, { input }, { services, caller }) => createPriceList(services, caller, input),
  }),
  updatePriceList: t.field({
    type: resultOf('UpdatePriceList', PriceListType),
    description: 'Edits a price list, and no show. For managers.',
    args: {
      input: t.arg({ type: UpdatePriceListInput, required: true, description: 'The edit.' }),
    },
    resolve: (_, { input }, { services, caller }) => updatePriceList(services, caller, input),
  }),
  deletePriceList: t.field({
    type: resultOf('DeletePriceList', PriceListType),
    description: 'Deletes a price list. For managers. Shows keep their prices.',
    args: {
      input: t.arg({ type: DeletePriceListInput, required: true, description: 'The list.' }),
    },
    resolve: (_, { input }, { services, caller }) => deletePriceList(services, caller, input),
  }),
}));
