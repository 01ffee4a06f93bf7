import { builder } from './builder.ts';

builder.queryField('now', (t) =>
  t.field({
    type: 'DateTime',
    description: "The server's time, for countdowns that do not trust the device's clock.",
    resolve: (_, __, { services }) => services.clock.now(),
  }),
);
