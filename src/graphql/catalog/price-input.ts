import { builder } from '../builder.ts';
import { ChannelType } from '../money.ts';

export const PriceInput = builder.inputType('PriceInput', {
  description: 'The price of a ticket type. The first type given for a category is its default.',
  fields: (t) => ({
    category: t.string({ required: true, description: 'The seat category, in any case.' }),
    ticketType: t.string({ defaultValue: 'Adult', description: 'Such as Adult or Child.' }),
    amount: t.int({
      required: true,
      description: 'In minor units, with tax and before the booking fee.',
    }),
    channels: t.field({
      type: [ChannelType],
      description:
        'Where it is sold. By default everywhere, but a free type beside paid ones in its ' +
        'category only at the till.',
    }),
    doorNote: t.string({ description: 'What the door should ask for, such as a student card.' }),
  }),
});
