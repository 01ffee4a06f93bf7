import { SignInRequired } from '../../domain/waiting-room/gate.ts';
import { builder } from '../builder.ts';
import { RefusalType } from '../refusals.ts';

builder.objectType(SignInRequired, {
  name: 'SignInRequired',
  description: 'SIGN_IN_REQUIRED: the show is sold to accounts, and the caller is a guest.',
  interfaces: [RefusalType],
  fields: (t) => ({
    signInUrl: t.exposeString('signInUrl', {
      nullable: true,
      description: "The cinema's own sign-in page, if it has named one.",
    }),
  }),
});
