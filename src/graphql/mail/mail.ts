import type { Mail } from '../../db/generated/client.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import {
  findMailOfHolds,
  listFailedMail,
  retryMail,
  sendTickets,
} from '../../features/mail/staff.ts';
import { findHolds } from '../../features/sales/find-sales.ts';
import { builder } from '../builder.ts';
import { BOOKING_ID } from '../ids.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { AFTER, connectionOf, FIRST } from '../paging.ts';
import { orError } from '../refusals.ts';
import { BookingType } from '../sales/booking.ts';
import { authorizeField, STAFF_ONLY } from '../staff-only.ts';
import { HoldType } from '../sales/hold.ts';

export const MailKindType = builder.enumType('MailKind', {
  description: 'What a mail tells the customer.',
  values: {
    CONFIRMATION: { description: 'Here are the tickets.' },
    CANCELLATION: { description: 'Some seats, the booking or its show are cancelled.' },
    EXCHANGE: { description: 'Here are new tickets, in place of the old.' },
    MESSAGE: { description: 'What a manager wrote to everyone booked for the show.' },
    REFUND: { description: 'Money has been paid back, or the provider could not send it.' },
    SHOW_MOVED: { description: 'The show starts at another time.' },
    PAYMENT_NOT_TAKEN: { description: 'A payment that they made was not charged.' },
  },
});

const MailStatusType = builder.enumType('MailStatus', {
  description: 'How far a mail has come.',
  values: {
    SENT: { description: 'The mail server has taken it.' },
    RETRYING: { description: 'It has failed, and will be tried again.' },
    FAILED: { description: 'It will not be tried again without `retryMail`.' },
  },
});

const MailType = builder.objectRef<Mail>('Mail').implement({
  description: 'A mail to a customer that has been tried at least once.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The mail's id." }),
    kind: t.expose('kind', { type: MailKindType, description: 'What it says.' }),
    status: t.expose('status', { type: MailStatusType, description: 'Where it stands.' }),
    error: t.exposeString('error', { nullable: true, description: 'Why the last try failed.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was first tried.' }),
    triedAt: t.expose('triedAt', { type: 'DateTime', description: 'When it was last tried.' }),
    hold: t.field({
      type: HoldType,
      description: 'The sale that it is about, with its `contact` and `booking`.',
      resolve: (mail, _, { get }) => get(findHolds, mail.holdId),
    }),
  }),
});

builder.objectField(BookingType, 'mail', (t) =>
  t.field({
    type: [MailType],
    description: `What has been sent about it, or tried, oldest first. ${STAFF_ONLY}`,
    resolve: async ({ showId, holdId }, _, { find, get, caller }, info) => {
      authorizeField(caller, 'sell', (await get(findShows, showId)).cinemaId, info);
      return (await find(findMailOfHolds, holdId)) ?? [];
    },
  }),
);

builder.queryField('failedMail', (t) =>
  t.field({
    type: connectionOf(MailType),
    description: 'Mail of the last 30 days that has not gone out, newest first. For staff.',
    args: {
      cinemaId: t.arg.id({ description: 'Only that of this cinema.' }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, args, { services, caller }) =>
      orError(await listFailedMail(services, caller, args)),
  }),
);

mutation('sendTickets', {
  description:
    "Queues the confirmation again, to the booking's present address. For staff, and the " +
    'partner who made the booking.',
  input: {
    description: 'A booking whose tickets to send.',
    fields: (t) => ({
      bookingId: t.id(BOOKING_ID),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: BookingType,
  resolve: sendTickets,
});

mutation('retryMail', {
  description: 'Queues a FAILED mail again. Any other is returned as it is. For staff.',
  input: {
    description: 'A mail to try again.',
    fields: (t) => ({ mailId: t.id({ required: true, description: "The mail's id." }) }),
  },
  result: MailType,
  resolve: retryMail,
});
