import type { Contact } from '../../domain/sales/contact.ts';
import { findHolds } from '../../features/sales/find-sales.ts';
import { setContact } from '../../features/sales/holds.ts';
import { builder } from '../builder.ts';
import { mutation } from '../mutation.ts';
import { BookingType } from './booking.ts';
import { HoldType } from './hold.ts';

const NAME = { description: "The customer's name." };
const EMAIL = { description: 'Where the tickets and any notices are sent.' };
const PHONE = { description: "The customer's phone number." };
const LANGUAGE = {
  description: "The BCP 47 tag of the customer's language, for their mail. English by default.",
};

export const ContactType = builder.objectRef<Contact>('Contact').implement({
  description: 'How to reach the customer. Every part is optional.',
  fields: (t) => ({
    name: t.exposeString('contactName', { nullable: true, ...NAME }),
    email: t.exposeString('contactEmail', { nullable: true, ...EMAIL }),
    phone: t.exposeString('contactPhone', { nullable: true, ...PHONE }),
    language: t.exposeString('contactLanguage', { nullable: true, ...LANGUAGE }),
  }),
});

export const CONTACT = {
  description: 'How to reach the customer. `setContact` can give it later.',
  type: builder.inputType('ContactInput', {
    description: 'How to reach the customer. Every part is optional.',
    fields: (t) => ({
      name: t.string(NAME),
      email: t.string(EMAIL),
      phone: t.string(PHONE),
      language: t.string(LANGUAGE),
    }),
  }),
};

builder.objectField(HoldType, 'contact', (t) =>
  t.field({ type: ContactType, description: 'Whom it is for.', resolve: (hold) => hold }),
);

builder.objectField(BookingType, 'contact', (t) =>
  t.field({
    type: ContactType,
    description: 'Whom it is for.',
    resolve: (booking, _, { get }) => get(findHolds, booking.holdId),
  }),
);

mutation('setContact', {
  description:
    "Gives or corrects the customer's details, and sends nothing. Once the hold has ended, " +
    'only staff and the partner who made it may.',
  input: {
    description: 'A field that is left out stays as it is. Null or a blank clears it.',
    fields: (t) => ({
      holdId: t.id({ required: true, description: "The hold's id. For a booking, its `hold.id`." }),
      name: t.string(NAME),
      email: t.string(EMAIL),
      phone: t.string(PHONE),
      language: t.string(LANGUAGE),
    }),
  },
  result: HoldType,
  resolve: setContact,
});
