import { may, type SignedIn } from '../../domain/caller.ts';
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

const STAFF_PERMISSIONS = {
  ADMIT: { value: 'admit', description: 'Check tickets in.' },
  SELL: { value: 'sell', description: "Use the till, and reach anybody's booking." },
  MANAGE: { value: 'manage', description: "Change a cinema's set-up, and see its figures." },
  OPERATE: { value: 'operate', description: 'Whatever concerns the whole service.' },
} as const;

const StaffPermissionType = builder.enumType('StaffPermission', {
  description: 'A kind of work that a role allows.',
  values: STAFF_PERMISSIONS,
});

const ViewerType = builder.objectRef<SignedIn>('Viewer').implement({
  description: 'Whoever is behind the credentials.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The same for as long as they are the same caller.' }),
    name: t.exposeString('name', {
      description: "A person's or a key's name, or else the role in words.",
    }),
    role: t.expose('role', { type: RoleType, description: 'What they may do.' }),
    permissions: t.field({
      type: [StaffPermissionType],
      description: 'The work of staff that the role allows, so that a page can offer just that.',
      resolve: (viewer) =>
        Object.values(STAFF_PERMISSIONS).flatMap(({ value }) => (may(viewer, value) ? value : [])),
    }),
    isPerson: t.boolean({
      description: 'True for a member of staff with a sign-in, and false for a key or a customer.',
      resolve: ({ session }) => session !== undefined,
    }),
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
