import { findCodeCounts } from '../../features/codes/find-discounts.ts';
import {
  addSingleUseCodes,
  listSingleUseCodes,
  MAX_SINGLE_USE_CODES,
  type SingleUseCode,
} from '../../features/codes/single-use-codes.ts';
import { builder } from '../builder.ts';
import { DISCOUNT_ID } from '../ids.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { DiscountType } from './discount.ts';

const SingleUseCodeType = builder.objectRef<SingleUseCode>('SingleUseCode').implement({
  description: 'A code for one order.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'The code.' }),
    isUsed: t.exposeBoolean('isUsed', { description: 'Whether a live hold or booking has it.' }),
  }),
});

builder.objectFields(DiscountType, (t) => ({
  singleUseCodeCount: t.int({
    description: 'How many single-use codes it has, used or not.',
    resolve: async ({ id }, _, { find }) => (await find(findCodeCounts, id))?.SINGLE_USE ?? 0,
  }),
  singleUseCodes: t.field({
    type: [SingleUseCodeType],
    description: 'All of them, in alphabetical order.',
    extensions: { cost: { listSize: MAX_SINGLE_USE_CODES } },
    resolve: ({ id }, _, { services }) => listSingleUseCodes(services, id),
  }),
}));

mutation('addSingleUseCodes', {
  description: 'Gives a discount random codes, each good for one order. For managers.',
  input: {
    description: 'A batch of codes to make.',
    fields: (t) => ({
      discountId: t.id(DISCOUNT_ID),
      count: t.int({
        required: true,
        description: `How many. A discount can have ${MAX_SINGLE_USE_CODES}.`,
      }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: DiscountType,
  resolve: addSingleUseCodes,
});
