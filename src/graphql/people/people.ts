import type { Person } from '../../db/generated/client.ts';
import { may } from '../../domain/caller.ts';
import {
  changeMySignIn,
  createPerson,
  listPeople,
  removePerson,
  updatePerson,
} from '../../features/people/people.ts';
import { KEY_ROLES } from '../access/viewer.ts';
import { builder } from '../builder.ts';
import { EXPECTED_REVISION, REVISION } from '../catalogue/revision.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';

const ABOUT = {
  name: { description: 'As the history, the cash-up and the change log show it.' },
  username: { description: 'What they sign in with, such as an email address, in any case.' },
  role: { description: 'What they may do.' },
  cinemaIds: { description: 'The cinemas that they work in. Null for all of them.' },
  password: { description: 'From 10 to 200 characters.' },
  pin: { description: 'From 4 to 8 digits, to take over a device that is signed in.' },
};
export const PERSON_ID = { required: true, description: "The person's id." } as const;

const StaffRoleType = builder.enumType('StaffRole', {
  description: 'What a member of staff may do.',
  values: { MANAGER: KEY_ROLES.MANAGER, BOX_OFFICE: KEY_ROLES.BOX_OFFICE, DOOR: KEY_ROLES.DOOR },
});

const PersonType = builder.objectRef<Person>('Person').implement({
  description: 'A member of staff, with a sign-in of their own.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The person's id." }),
    revision: t.exposeInt('revision', REVISION),
    name: t.exposeString('name', ABOUT.name),
    username: t.string({
      nullable: true,
      description: 'What they sign in with. Null for all but managers, and once they have left.',
      resolve: ({ username }, _, { caller }) => (may(caller, 'manage') ? username : null),
    }),
    role: t.expose('role', { ...ABOUT.role, type: StaffRoleType }),
    cinemaIds: t.idList({
      ...ABOUT.cinemaIds,
      nullable: true,
      resolve: ({ cinemaIds }) => (cinemaIds.length > 0 ? cinemaIds : null),
    }),
    hasPin: t.boolean({
      description: 'Whether they have a PIN.',
      resolve: ({ pinHash }) => pinHash !== null,
    }),
  }),
});

builder.queryField('people', (t) =>
  t.field({
    type: [PersonType],
    description: 'Those who work in a cinema, by name. For its staff.',
    args: { cinemaId: t.arg.id({ required: true, description: "The cinema's id." }) },
    resolve: (_, { cinemaId }, { services, caller }) => listPeople(services, caller, cinemaId),
  }),
);

mutation('createPerson', {
  description: 'Adds a member of staff. For managers, in their own cinemas, and not by PIN.',
  input: {
    description: 'A new member of staff.',
    fields: (t) => ({
      name: t.string({ ...ABOUT.name, required: true }),
      username: t.string({ ...ABOUT.username, required: true }),
      role: t.field({ ...ABOUT.role, type: StaffRoleType, required: true }),
      cinemaIds: t.idList(ABOUT.cinemaIds),
      password: t.string({ ...ABOUT.password, required: true }),
      pin: t.string(ABOUT.pin),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: PersonType,
  resolve: createPerson,
});

mutation('updatePerson', {
  description:
    'Changes a person, from their next request on. A new password ends their sessions. For managers.',
  input: {
    description: 'Changes to a person. A field that is left out stays as it is.',
    fields: (t) => ({
      personId: t.id(PERSON_ID),
      expectedRevision: t.int(EXPECTED_REVISION),
      name: t.string(ABOUT.name),
      username: t.string(ABOUT.username),
      role: t.field({ ...ABOUT.role, type: StaffRoleType }),
      cinemaIds: t.idList(ABOUT.cinemaIds),
      password: t.string(ABOUT.password),
      pin: t.string(ABOUT.pin),
    }),
  },
  result: PersonType,
  resolve: updatePerson,
});

mutation('removePerson', {
  description:
    "Ends a leaver's sign-in and sessions at once, and signs out the devices that they signed in. " +
    'For managers.',
  input: { description: 'Somebody who has left.', fields: (t) => ({ personId: t.id(PERSON_ID) }) },
  result: PersonType,
  resolve: removePerson,
});

mutation('changeMySignIn', {
  description: "Changes the calling person's password or PIN.",
  input: {
    description: 'A new password, a new PIN, or both.',
    fields: (t) => ({
      currentPassword: t.string({ required: true, description: 'The password until now.' }),
      password: t.string(ABOUT.password),
      pin: t.string(ABOUT.pin),
    }),
  },
  result: PersonType,
  resolve: changeMySignIn,
});
