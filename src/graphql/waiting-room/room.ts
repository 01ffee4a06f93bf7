import {
  closeWaitingRoom,
  countCrowd,
  DEFAULT_TURN_SECONDS,
  findWaitingRooms,
  MAX_CAPACITY,
  openWaitingRoom,
  type RoomSettings,
} from '../../features/waiting-room/manage.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalogue/show.ts';
import { SHOW_ID } from '../ids.ts';
import { mutation } from '../mutation.ts';

const CAPACITY = `The most customers who shop at once, up to ${MAX_CAPACITY}. 0 pauses the line.`;
const TURN_SECONDS = 'How long an admitted customer has to start a hold, from 1 to 3600.';

const CrowdType = builder.objectRef<{ waiting: number; admitted: number }>('Crowd').implement({
  description: 'The customers of a waiting room.',
  fields: (t) => ({
    waiting: t.exposeInt('waiting', { description: 'Those in the line who are present.' }),
    admitted: t.exposeInt('admitted', { description: 'Those who are shopping.' }),
  }),
});

const WaitingRoomType = builder.objectRef<RoomSettings>('WaitingRoom').implement({
  description: 'A queue in front of a show. Only those whom it has admitted can take seats.',
  fields: (t) => ({
    capacity: t.exposeInt('capacity', { description: CAPACITY }),
    turnSeconds: t.exposeInt('turnSeconds', { description: TURN_SECONDS }),
    crowd: t.field({
      type: CrowdType,
      nullable: true,
      description: 'How many are in it now. For staff.',
      resolve: ({ showId }, _, { services, caller }) => countCrowd(services, caller, showId),
    }),
  }),
});

builder.objectField(ShowType, 'waitingRoom', (t) =>
  t.field({
    type: WaitingRoomType,
    nullable: true,
    description: 'Null when customers need not queue.',
    resolve: ({ id }, _, { find }) => find(findWaitingRooms, id),
  }),
);

mutation('openWaitingRoom', {
  description:
    "Opens a show's waiting room, or resizes the one that it has. Nobody loses a place or a " +
    'turn. For managers.',
  input: {
    description: 'A waiting room to open or to change.',
    fields: (t) => ({
      showId: t.id(SHOW_ID),
      capacity: t.int({ required: true, description: CAPACITY }),
      turnSeconds: t.int({
        description: `${TURN_SECONDS} By default as before, or else ${DEFAULT_TURN_SECONDS}.`,
      }),
    }),
  },
  result: WaitingRoomType,
  resolve: openWaitingRoom,
});

mutation('closeWaitingRoom', {
  description: 'Lets everybody in at once, and forgets the line. For managers.',
  input: {
    description: 'A waiting room to close.',
    fields: (t) => ({ showId: t.id(SHOW_ID) }),
  },
  result: ShowType,
  resolve: closeWaitingRoom,
});
