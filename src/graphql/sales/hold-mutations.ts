import { changeHold, extendHold, holdSeats, releaseHold } from '../../features/sales/holds.ts';
import { builder } from '../builder.ts';
import { IDEMPOTENCY_KEY, resultOf } from '../refusals.ts';
import { CONTACT } from '../tickets/contact.ts';
import { SeatWishInput } from './best-seats.ts';
import { CUSTOMER_REFERENCE, HoldType } from './hold.ts';
import { SEAT_REFUSALS } from './seat-refusals.ts';

export const HOLD_ID = { required: true, description: "The hold's id." } as const;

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

const HoldSeatsInput = builder.inputType('HoldSeatsInput', {
  description: 'Seats to hold.',
  fields: (t) => ({
    showId: t.id({ required: true, description: "The show's id." }),
    seats: t.stringList({ required: true, description: 'Labels, in any case and spacing.' }),
    ticketTypes: t.field({
      type: [TicketChoiceInput],
      description: "Seats that are not named here get their category's default.",
    }),
    draft: t.boolean(DRAFT),
    contact: t.field(CONTACT),
    customerReference: t.string(CUSTOMER_REFERENCE),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

const ChangeHoldInput = builder.inputType('ChangeHoldInput', {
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
        'In place of `add` and `remove`.',
    }),
    ticketTypes: t.field({
      type: [TicketChoiceInput],
      description: "A seat whose type changes takes that type's present price.",
    }),
    draft: t.boolean(DRAFT),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

const ExtendHoldInput = builder.inputType('ExtendHoldInput', {
  description: 'A hold to renew.',
  fields: (t) => ({ holdId: t.id(HOLD_ID), idempotencyKey: t.string(IDEMPOTENCY_KEY) }),
});

const ReleaseHoldInput = builder.inputType('ReleaseHoldInput', {
  description: 'A hold to give up.',
  fields: (t) => ({ holdId: t.id(HOLD_ID) }),
});

builder.mutationFields((t) => ({
  holdSeats: t.field({
    type: resultOf('HoldSeats', HoldType, SEAT_REFUSALS),
    description: 'Holds all of the seats, or none.',
    args: { input: t.arg({ type: HoldSeatsInput, required: true, description: 'The seats.' }) },
    resolve: (_, { input }, { services, caller }) => holdSeats(services, caller, input),
  }),
  changeHold: t.field({
    type: resultOf('ChangeHold', HoldType, SEAT_REFUSALS),
    description: 'Makes all of the changes, or none. The hold keeps its expiry.',
    args: { input: t.arg({ type: ChangeHoldInput, required: true, description: 'The changes.' }) },
    resolve: (_, { input }, { services, caller }) => changeHold(services, caller, input),
  }),
  extendHold: t.field({
    type: resultOf('ExtendHold', HoldType),
    description: 'Gives a live hold a whole hold length from now, up to `extendableUntil`.',
    args: { input: t.arg({ type: ExtendHoldInput, required: true, description: 'The hold.' }) },
    resolve: (_, { input }, { services, caller }) => extendHold(services, caller, input),
  }),
  releaseHold: t.field({
    type: resultOf('ReleaseHold', HoldType),
    description: "Frees a hold's seats. An expired or released hold is returned as it is.",
    args: { input: t.arg({ type: ReleaseHoldInput, required: true, description: 'The hold.' }) },
    resolve: (_, { input }, { services, caller }) => releaseHold(services, caller, input),
  }),
}));
