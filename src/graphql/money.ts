import type { Money } from '../domain/money.ts';
import { builder } from './builder.ts';

export const MoneyType = builder.objectRef<Money>('Money').implement({
  description: "An amount in the cinema's currency.",
  fields: (t) => ({
    amount: t.expose('amount', {
      type: 'SafeInt',
      description: 'In whole minor units: 1250 is £12.50, and ¥1,250.',
    }),
    currency: t.exposeString('currency', { description: 'The ISO 4217 code.' }),
  }),
});
