import { type HandOff, handOffHold } from '../../features/access/hand-off.ts';
import { finishSignIn, type SignInAttempt, startSignIn } from '../../features/access/sign-in.ts';
import { builder } from '../builder.ts';
import { mutation } from '../mutation.ts';

const HandOffType = builder.objectRef<HandOff>('HandOff').implement({
  description: 'A way into the hosted checkout, for a hold that another app made.',
  fields: (t) => ({
    url: t.exposeString('url', {
      description: "For two hours, whoever opens it can reach the customer's sales in this show.",
    }),
  }),
});

mutation('handOffHold', {
  description: "A link at which the calling customer can pay for their hold on Usher's own site.",
  input: {
    description: 'The hold to pay for.',
    fields: (t) => ({ holdId: t.id({ required: true, description: "The hold's id." }) }),
  },
  result: HandOffType,
  resolve: handOffHold,
});

const SignInAttemptType = builder.objectRef<SignInAttempt>('SignInAttempt').implement({
  description: 'A sign-in that has begun.',
  fields: (t) => ({
    url: t.exposeString('url', { description: "The provider's page, to send the customer to." }),
    verifier: t.exposeString('verifier', { description: 'A secret to keep for `finishSignIn`.' }),
  }),
});

const AccountTokenType = builder.objectRef<{ token: string }>('AccountToken').implement({
  description: 'The credentials of a customer who has signed in on the hosted site.',
  fields: (t) => ({
    token: t.exposeString('token', { description: 'A bearer token that lasts twelve hours.' }),
  }),
});

builder.queryField('offersSignIn', (t) =>
  t.boolean({
    description: "Whether the hosted site signs customers in with the cinema's provider.",
    resolve: (_, __, { services }) => services.oidcClient !== null,
  }),
);

builder.mutationField('startSignIn', (t) =>
  t.field({
    type: SignInAttemptType,
    nullable: true,
    description:
      "Begins a sign-in that returns to the site's `/signed-in`. Null if none is offered.",
    resolve: (_, __, { services }) => startSignIn(services),
  }),
);

mutation('finishSignIn', {
  description: "Exchanges the provider's answer for a token.",
  input: {
    description: 'The two halves of a sign-in.',
    fields: (t) => ({
      query: t.string({ required: true, description: 'The query string of `/signed-in`.' }),
      verifier: t.string({ required: true, description: 'From `startSignIn`.' }),
    }),
  },
  result: AccountTokenType,
  resolve: (services, _, input: { query: string; verifier: string }) =>
    finishSignIn(services, input),
});
