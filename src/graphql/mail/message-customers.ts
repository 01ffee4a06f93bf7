import {
  MAX_MESSAGE_LENGTH,
  messageCustomers,
  type SentMessage,
} from '../../features/mail/message-customers.ts';
import { builder } from '../builder.ts';
import { SHOW_ID } from '../ids.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';

const SentMessageType = builder.objectRef<SentMessage>('SentMessage').implement({
  description: "A message that is on its way to a show's customers.",
  fields: (t) => ({
    mailCount: t.exposeInt('mailCount', { description: 'How many addresses it goes to.' }),
  }),
});

mutation('messageCustomers', {
  description: 'Mails everyone who is booked for a show, once for each address. For managers.',
  input: {
    description: 'A message, in plain text.',
    fields: (t) => ({
      showId: t.id(SHOW_ID),
      subject: t.string({ required: true, description: "The show's film and time are added." }),
      body: t.string({
        required: true,
        description: `Up to ${MAX_MESSAGE_LENGTH} characters. Each line is a paragraph.`,
      }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: SentMessageType,
  resolve: messageCustomers,
});
