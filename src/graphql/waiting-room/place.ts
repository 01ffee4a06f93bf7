import { GraphQLError } from 'graphql';
import { Refusal } from '../../domain/refusal.ts';
import { SignInRequired } from '../../domain/waiting-room/gate.ts';
import type { Place } from '../../domain/waiting-room/outlook.ts';
import { SILENCE_SECONDS } from '../../domain/waiting-room/room.ts';
import {
  joinWaitingRoom,
  leaveWaitingRoom,
  watchPlace,
} from '../../features/waiting-room/places.ts';
import { wordRefusal } from '../../messages/words.ts';
import { builder } from '../builder.ts';
import { SHOW_ID } from '../ids.ts';
import { mutation } from '../mutation.ts';

const CUSTOMER_REFERENCE = {
  description: "A partner's own name for the customer who queues. For partners alone.",
};

const QueueStatusType = builder.enumType('QueueStatus', {
  description: 'Where a customer stands with a waiting room.',
  values: {
    WAITING: { description: 'In the line.' },
    ADMITTED: { description: 'May shop. Everybody may when the show has no waiting room.' },
    ENDED: { description: 'Has no place: the turn is over, they left, or sales have closed.' },
  },
});

const QueuePlaceType = builder.objectRef<Place>('QueuePlace').implement({
  description: "A customer's place in a show's waiting room.",
  fields: (t) => ({
    status: t.expose('status', { type: QueueStatusType, description: 'Where they stand.' }),
    position: t.exposeInt('position', {
      nullable: true,
      description:
        '1 is next, and it is null unless WAITING. Until sales open the order is not known, and ' +
        'everybody is given the length of the line.',
    }),
    estimatedWaitSeconds: t.exposeInt('estimatedWaitSeconds', {
      nullable: true,
      description:
        'From how long recent turns took. Null unless WAITING, and while the line stands still: ' +
        'before sales open, when it is paused, and when the show is sold out.',
    }),
    salesOpenAt: t.expose('salesOpenAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When the order of the line is drawn. Null once it has been.',
    }),
    turnEndsAt: t.expose('turnEndsAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Until when a hold can be started. One that has been can be finished later.',
    }),
    isTurnOver: t.exposeBoolean('isTurnOver', {
      description: 'Whether `turnEndsAt` has passed, and they are ADMITTED only to finish a hold.',
    }),
    soldOut: t.exposeBoolean('soldOut', {
      description: 'No seat is free or merely held. The line stays, in case of cancellations.',
    }),
  }),
});

mutation('joinWaitingRoom', {
  description:
    'Takes a place at the end of the line. Joining again returns the place as it stands, and ' +
    `counts as being present: after ${SILENCE_SECONDS} seconds of silence a customer is passed over.`,
  input: {
    description: 'A line to join.',
    fields: (t) => ({ showId: t.id(SHOW_ID), customerReference: t.string(CUSTOMER_REFERENCE) }),
  },
  result: QueuePlaceType,
  refusals: [SignInRequired],
  resolve: joinWaitingRoom,
});

mutation('leaveWaitingRoom', {
  description: 'Gives up a place or a turn. One who holds seats stays ADMITTED until that ends.',
  input: {
    description: 'A line to leave.',
    fields: (t) => ({ showId: t.id(SHOW_ID), customerReference: t.string(CUSTOMER_REFERENCE) }),
  },
  result: QueuePlaceType,
  resolve: leaveWaitingRoom,
});

builder.subscriptionField('queuePlace', (t) =>
  t.field({
    type: QueuePlaceType,
    description:
      "The caller's place, then each change to it. It keeps them present, but does not join. " +
      'It completes after ENDED, or after ADMITTED if the room has closed.',
    args: { showId: t.arg.id(SHOW_ID), customerReference: t.arg.string(CUSTOMER_REFERENCE) },
    subscribe: async (_, input, { services, caller }) => {
      const watch = await watchPlace(services, caller, input);
      if (!(watch instanceof Refusal)) return watch;
      throw new GraphQLError(wordRefusal(watch), { extensions: { code: watch.code } });
    },
    resolve: (place) => place,
  }),
);
