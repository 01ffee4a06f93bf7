import { EventEmitter, on, once } from 'node:events';
import { builder } from '../../src/graphql/builder.ts';

/** Drives the fields below, which join the schema if this file is imported before it is built. */
export const events = new EventEmitter();

builder.subscriptionField('greetings', (t) =>
  t.string({
    subscribe: () => on(events, 'greeting'),
    resolve([greeting], _, { caller }) {
      if (greeting instanceof Error) throw greeting;
      return `${greeting}, ${caller?.name}`;
    },
  }),
);

builder.mutationField('waitForRelease', (t) =>
  t.boolean({ resolve: () => once(events, 'release').then(() => true) }),
);
