import { removeDemo } from '../../features/demo/remove-demo.ts';
import { builder } from '../builder.ts';

const DemoRemovalType = builder.objectRef<{ cinemaCount: number }>('DemoRemoval').implement({
  description: 'What removing the demo did.',
  fields: (t) => ({
    cinemaCount: t.exposeInt('cinemaCount', { description: 'How many cinemas were deleted.' }),
  }),
});

builder.mutationField('removeDemo', (t) =>
  t.field({
    type: DemoRemovalType,
    description: "Deletes the demo's cinemas, films, shows and bookings. For the operator.",
    resolve: async (_, __, { services, caller }) => ({
      cinemaCount: await removeDemo(services, caller),
    }),
  }),
);
