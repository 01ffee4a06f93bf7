import { eraseCustomer, type Erasure } from '../../features/access/erasure.ts';
import { exportPersonalData, exportWaitlistEntries } from '../../features/access/personal-data.ts';
import { builder } from '../builder.ts';
import { mutation } from '../mutation.ts';
import { orError } from '../refusals.ts';
import { BookingType } from '../sales/booking.ts';
import { HoldType } from '../sales/hold.ts';
import { WaitlistEntryType } from '../waitlist/entry.ts';

const EMAIL = { description: 'Their email address, in any case.' };
const PHONE = { description: 'Their phone number, as it was given.' };

const ErasureType = builder.objectRef<Erasure>('Erasure').implement({
  description: 'What was erased or, in a dry run, would be.',
  fields: (t) => ({
    comingBookings: t.expose('comingBookings', {
      type: [BookingType],
      description:
        'Those for shows that are not over. They stay valid, but their customer cannot be reached.',
    }),
    holdCount: t.exposeInt('holdCount', {
      description: 'How many holds and their bookings had the details.',
    }),
  }),
});

builder.queryField('personalData', (t) =>
  t.field({
    type: [HoldType],
    description:
      "Every hold, and through it every booking, with a customer's details. For managers.",
    args: { email: t.arg.string(EMAIL), phone: t.arg.string(PHONE) },
    resolve: async (_, args, { services, caller }) =>
      orError(await exportPersonalData(services, caller, args)),
  }),
);

builder.queryField('waitlistEntriesOf', (t) =>
  t.field({
    type: [WaitlistEntryType],
    description: "The rest of `personalData`: every waitlist entry with a customer's details.",
    args: { email: t.arg.string(EMAIL), phone: t.arg.string(PHONE) },
    resolve: async (_, args, { services, caller }) =>
      orError(await exportWaitlistEntries(services, caller, args)),
  }),
);

mutation('erasePersonalData', {
  description: "Erases a customer's name, email and phone. Tickets and figures stay. For managers.",
  input: {
    description: 'A customer, by either or both.',
    fields: (t) => ({
      email: t.string(EMAIL),
      phone: t.string(PHONE),
      dryRun: t.boolean({ description: 'Reports what would be erased, and erases nothing.' }),
    }),
  },
  result: ErasureType,
  resolve: eraseCustomer,
});
