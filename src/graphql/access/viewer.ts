import type { SignedIn } from '../../domain/caller.ts';
import { adoptGuest } from '../../features/access/adopt-guest.ts';
import type { GuestToken } from '../../features/access/guests.ts';
import { builder } from '../builder.ts';
import { mutation } from '../mutation.ts';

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
    resolve: (_, __, { services }) => services.guests.signIn(),
  }),
  renewToken: t.field({
    type: GuestTokenType,
    description: 'A fresh token for the calling guest, who keeps their holds and bookings.',
    resolve: (_, __, { services, caller }) => services.guests.renew(caller),
  }),
}));

export const KEY_ROLES = {
  MANAGER: {
    description: 'Runs a cinema: its halls, prices, schedule and figures, and all below.',
  },
  BOX_OFFICE: {
    description: "Sells at the till, reaches anybody's booking, and checks tickets in.",
  },
  DOOR: { description: 'Checks tickets in.' },
  PARTNER: { description: 'Sells to its own customers, and reaches only those bookings.' },
};

const RoleType = builder.enumType('Role', {
  description: 'What a caller may do.',
  values: {
    ...KEY_ROLES,
    OPERATOR: { description: 'Anything, in every cinema.' },
    CUSTOMER: { description: 'Buys, and reaches their own holds and bookings.' },
  },
});

const ViewerType = builder.objectRef<SignedIn>('Viewer').implement({
  description: 'Whoever is behind the credentials.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The same for as long as they are the same caller.' }),
    name: t.exposeString('name', { description: "A key's name, or else the role in words." }),
    role: t.expose('role', { type: RoleType, description: 'What they may do.' }),
    cinemaIds: t.exposeIDList('cinemaIds', {
      nullable: true,
      description: 'The cinemas that they are limited to. Null for all of them.',
    }),
  }),
});

builder.queryField('viewer', (t) =>
  t.field({
    type: ViewerType,
    nullable: true,
    description: 'The caller. Null without credentials.',
    resolve: (_, __, { caller }) => caller,
  }),
);

mutation('adoptGuest', {
  description: "Moves a guest's holds and bookings to the caller, who has an account.",
  input: {
    description: 'The guest that a customer was before signing in.',
    fields: (t) => ({
      guestToken: t.string({ required: true, description: "The guest's token." }),
    }),
  },
  result: ViewerType,
  resolve: adoptGuest,
});
