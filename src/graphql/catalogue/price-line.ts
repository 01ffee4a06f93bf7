import type { Price } from '../../domain/price.ts';
import { builder } from '../builder.ts';
import { ChannelType } from '../channel.ts';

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

export const PriceLineType = builder.objectRef<Price>('PriceLine').implement({
  description: 'A price as the cinema set it. It has the fields of `PriceInput`.',
  fields: (t) => ({
    category: t.exposeString('category', { description: 'The seat category.' }),
    ticketType: t.exposeString('ticketType', { description: "The ticket type's name." }),
    amount: t.exposeInt('amount', {
      description: 'In minor units, with tax and before the booking fee.',
    }),
    channels: t.expose('channels', { type: [ChannelType], description: 'Where it is sold.' }),
    doorNote: t.exposeString('doorNote', {
      nullable: true,
      description: 'What the door should ask for.',
    }),
  }),
});
