import { changeHold, extendHold, holdSeats, releaseHold } from '../../features/sales/holds.ts';
import { builder } from '../builder.ts';
import { HOLD_ID, SHOW_ID } from '../ids.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { SeatWishInput } from './best-seats.ts';
import { CONTACT } from './contact.ts';
import { CODE, CUSTOMER_REFERENCE, HoldType } from './hold.ts';
import { SEAT_REFUSALS } from './seat-refusals.ts';

const DRAFT = {
  description:
    'Accept seats that break the gap or companion rule, and list that in `Hold.problems`. ' +
    'For pickers that go one seat at a time.',
};

export const TicketChoiceInput = builder.inputType('TicketChoiceInput', {
  description: 'The ticket type for one seat.',
  fields: (t) => ({
    seat: t.string({ required: true, description: "The seat's label." }),
    ticketType: t.string({ required: true, description: "The ticket type's name." }),
  }),
});

mutation('holdSeats', {
  description: 'Holds all of the seats, or none.',
  input: {
    description: 'Seats to hold.',
    fields: (t) => ({
      showId: t.id(SHOW_ID),
      seats: t.stringList({ required: true, description: 'Labels, in any case and spacing.' }),
      ticketTypes: t.field({
        type: [TicketChoiceInput],
        description: "Seats that are not named here get their category's default.",
      }),
      draft: t.boolean(DRAFT),
      contact: t.field(CONTACT),
      customerReference: t.string(CUSTOMER_REFERENCE),
      code: t.string(CODE),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: HoldType,
  refusals: SEAT_REFUSALS,
  resolve: holdSeats,
});

mutation('changeHold', {
  description: 'Makes all of the changes, or none. The hold keeps its expiry.',
  input: {
    description: 'Changes to a hold.',
    fields: (t) => ({
      holdId: t.id(HOLD_ID),
      add: t.stringList({ description: 'Labels of seats to add.' }),
      remove: t.stringList({
        description: 'Labels of seats to give up. At least one seat must stay.',
      }),
      best: t.field({
        type: SeatWishInput,
        description:
          "Swaps the hold's seats for the best that the show has, which may include them. " +
          'New seats take over the ticket types of the old. In place of `add` and `remove`.',
      }),
      ticketTypes: t.field({
        type: [TicketChoiceInput],
        description: "A seat whose type changes takes that type's present price.",
      }),
      draft: t.boolean(DRAFT),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: HoldType,
  refusals: SEAT_REFUSALS,
  resolve: changeHold,
});

mutation('extendHold', {
  description: 'Gives a live hold a whole hold length from now, up to `extendableUntil`.',
  input: {
    description: 'A hold to renew.',
    fields: (t) => ({ holdId: t.id(HOLD_ID), idempotencyKey: t.string(IDEMPOTENCY_KEY) }),
  },
  result: HoldType,
  resolve: extendHold,
});

mutation('releaseHold', {
  description: "Frees a hold's seats. An expired or released hold is returned as it is.",
  input: {
    description: 'A hold to give up.',
    fields: (t) => ({ holdId: t.id(HOLD_ID) }),
  },
  result: HoldType,
  resolve: releaseHold,
});
