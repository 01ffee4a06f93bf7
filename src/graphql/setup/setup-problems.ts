import type { SetupProblem } from '../../db/generated/client.ts';
import { listSetupProblems } from '../../features/setup/setup-problems.ts';
import { builder } from '../builder.ts';

const SetupTaskType = builder.enumType('SetupTask', {
  description: 'Something that Usher needs another service for.',
  values: {
    SEND_MAIL: { description: 'Handing mail to the mail server.' },
    OPEN_PAYMENT: { description: "Opening the payment provider's page." },
    READ_PAYMENT: { description: 'Asking the provider how a payment stands.' },
    READ_DISPUTES: { description: 'Asking the provider about the disputes of a payment.' },
    CAPTURE_PAYMENT: { description: 'Taking the money for a confirmed booking.' },
    VOID_PAYMENT: { description: 'Letting go of a payment that is not wanted.' },
    REFUND_PAYMENT: { description: 'Sending a refund through the provider.' },
    RECEIVE_CALLBACK: { description: "Hearing of a change through the provider's webhook." },
  },
});

const SetupProblemType = builder.objectRef<SetupProblem>('SetupProblem').implement({
  description: 'A task that fails until somebody mends the set-up, such as a key or a password.',
  fields: (t) => ({
    task: t.expose('task', { type: SetupTaskType, description: 'What cannot be done.' }),
    cause: t.exposeString('cause', { description: 'What the other service last said.' }),
    since: t.expose('since', { type: 'DateTime', description: 'When it first failed.' }),
    lastSeenAt: t.expose('lastSeenAt', { type: 'DateTime', description: 'When it last failed.' }),
  }),
});

builder.queryField('setupProblems', (t) =>
  t.field({
    type: [SetupProblemType],
    description: 'Oldest first. Each goes when its task next works. For managers.',
    resolve: (_, __, { services, caller }) => listSetupProblems(services, caller),
  }),
);
