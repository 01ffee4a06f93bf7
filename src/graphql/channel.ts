import { builder } from './builder.ts';

export const ChannelType = builder.enumType('Channel', {
  description: 'Where a ticket is sold.',
  values: {
    ONLINE: { description: 'To a customer, by themselves.' },
    TILL: { description: "By the cinema's staff." },
    PARTNER: { description: 'By a partner, to its own customer.' },
  },
});
