import { removeDemo } from '../features/demo/remove-demo.ts';
import { builder } from './builder.ts';

builder.mutationField('removeDemo', (t) =>
  t.int({
    description:
      "Deletes the demo's cinemas, films, shows and bookings, and gives the number of cinemas. " +
      'For the operator.',
    resolve: (_, __, { services, caller }) => removeDemo(services, caller),
  }),
);
