import type { GuestToken } from '../features/access/credentials.ts';
import { builder } from './builder.ts';

const GuestTokenType = builder.objectRef<GuestToken>('GuestToken').implement({
  description: "A customer's credentials.",
  fields: (t) => ({
    token: t.exposeString('token', { description: 'Send it as `Authorization: Bearer <token>`.' }),
    expiresAt: t.expose('expiresAt', {
      type: 'DateTime',
      description: 'Call `renewToken` before then to stay the same customer.',
    }),
  }),
});

builder.mutationFields((t) => ({
  signInAsGuest: t.field({
    type: GuestTokenType,
    description: 'Makes a new customer, at each call.',
    resolve: (_, __, { services }) => services.credentials.signInAsGuest(),
  }),
  renewToken: t.field({
    type: GuestTokenType,
    description: 'A fresh token for the calling guest, who keeps their holds and bookings.',
    resolve: (_, __, { services, caller }) => services.credentials.renewToken(caller),
  }),
}));

builder.queryField('now', (t) =>
  t.field({
    type: 'DateTime',
    description: "The server's time, for countdowns that do not trust the device's clock.",
    resolve: (_, __, { services }) => services.clock.now(),
  }),
);
