import {
  signInWithPassword,
  signInWithPin,
  signOut,
  type NewSession,
} from '../../features/people/sessions.ts';
import { builder } from '../builder.ts';
import { mutation } from '../mutation.ts';
import { PERSON_ID } from './people.ts';

const SessionType = builder.objectRef<NewSession>('Session').implement({
  description: "A person's credentials on one device.",
  fields: (t) => ({
    token: t.exposeString('token', { description: 'Send it as `Authorization: Bearer <token>`.' }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When it stops working.' }),
  }),
});

mutation('signInWithPassword', {
  description: 'Signs a member of staff in for 30 days. WRONG_CREDENTIALS or TOO_MANY_ATTEMPTS.',
  input: {
    description: "A person's sign-in.",
    fields: (t) => ({
      username: t.string({ required: true, description: 'In any letter case.' }),
      password: t.string({ required: true, description: 'Exactly as it was set.' }),
    }),
  },
  result: SessionType,
  resolve: signInWithPassword,
});

mutation('signInWithPin', {
  description:
    "Signs a colleague in on the caller's device. For staff. WRONG_CREDENTIALS or TOO_MANY_ATTEMPTS.",
  input: {
    description: 'A colleague and their PIN.',
    fields: (t) => ({
      personId: t.id(PERSON_ID),
      pin: t.string({ required: true, description: 'Their PIN.' }),
      forApproval: t.boolean({
        description:
          'True for a session of one minute, to repeat a request that NEEDS_MANAGER. It acts as the ' +
          'caller, with the rights of the person who approves.',
      }),
    }),
  },
  result: SessionType,
  resolve: signInWithPin,
});

builder.mutationField('signOut', (t) =>
  t.boolean({
    description: "Ends the caller's session. False for a key, which goes on working. For staff.",
    resolve: (_, __, { services, caller }) => signOut(services, caller),
  }),
);
