import type { ApiKey } from '../../db/generated/client.ts';
import { may } from '../../domain/caller.ts';
import { isStanding, setAsideOf, type SetAside } from '../../domain/set-asides/set-aside.ts';
import { findShowStates } from '../../features/sales/availability.ts';
import {
  listPartners,
  returnSetAsideSeats,
  setAsideSeats,
} from '../../features/set-asides/set-asides.ts';
import { builder } from '../builder.ts';
import { CinemaType } from '../catalogue/cinema.ts';
import { ShowType } from '../catalogue/show.ts';
import { SHOW_ID } from '../ids.ts';
import { mutation } from '../mutation.ts';

const ABOUT = {
  name: { description: 'What staff call them, such as Press.' },
  partnerId: { description: 'The partner that may sell them.' },
  code: { description: 'Whoever has this code may buy them. Letter case does not matter.' },
  returnsAt: { description: 'When those that are left go on general sale. Null for never.' },
};
const SEATS = { required: true, description: 'Labels. A group goes whole.' } as const;

const SetAsideType = builder.objectRef<SetAside>('SetAside').implement({
  description: 'Seats that are kept for a partner or for a code. To others they are BLOCKED.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The set-aside's id." }),
    name: t.exposeString('name', ABOUT.name),
    labels: t.exposeStringList('labels', { description: 'The seats, sold or not.' }),
    partnerId: t.exposeID('partnerId', { ...ABOUT.partnerId, nullable: true }),
    code: t.exposeString('code', { ...ABOUT.code, nullable: true }),
    returnsAt: t.expose('returnsAt', { ...ABOUT.returnsAt, type: 'DateTime', nullable: true }),
  }),
});

builder.objectField(ShowType, 'setAsides', (t) =>
  t.field({
    type: [SetAsideType],
    description: 'What is set aside now. Staff see all of it, a partner its own, and others none.',
    resolve: async ({ id, cinemaId }, _, { caller, get, services }) => {
      if (!caller) return [];
      const state = await get(findShowStates, id);
      const now = services.clock.now();
      const labelsOf = (setAside: SetAside): string[] =>
        state.layout.seats.flatMap((seat) =>
          setAsideOf(state, seat, now) === setAside ? seat.label : [],
        );
      return state.show.setAsides
        .filter((it) => may(caller, 'sell', cinemaId) || it.partnerId === caller.id)
        .filter((it) => isStanding(it, now))
        .map((it) => ({ ...it, labels: labelsOf(it) }));
    },
  }),
);

const PartnerType = builder.objectRef<ApiKey>('Partner').implement({
  description: 'A seller with a partner key.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "Its key's id." }),
    name: t.exposeString('name', { description: "Its key's name." }),
  }),
});

builder.objectField(CinemaType, 'partners', (t) =>
  t.field({
    type: [PartnerType],
    nullable: true,
    description: 'The partners that can sell here. Null for all but its managers.',
    resolve: ({ id }, _, { services, caller }) =>
      may(caller, 'manage', id) ? listPartners(services, caller, id) : null,
  }),
);

mutation('setAsideSeats', {
  description:
    'Keeps seats for a partner or for a code, in place of whoever they were kept for. A ' +
    'customer who has one of them keeps it. For managers.',
  input: {
    description: 'Seats to keep, with either `partnerId` or `code`.',
    fields: (t) => ({
      showId: t.id(SHOW_ID),
      seats: t.stringList(SEATS),
      name: t.string({ ...ABOUT.name, required: true }),
      partnerId: t.id(ABOUT.partnerId),
      code: t.string(ABOUT.code),
      returnsAt: t.field({ ...ABOUT.returnsAt, type: 'DateTime' }),
    }),
  },
  result: ShowType,
  resolve: setAsideSeats,
});

mutation('returnSetAsideSeats', {
  description: 'Puts seats that were set aside on general sale now. For managers.',
  input: {
    description: 'Seats to return to general sale.',
    fields: (t) => ({ showId: t.id(SHOW_ID), seats: t.stringList(SEATS) }),
  },
  result: ShowType,
  resolve: returnSetAsideSeats,
});
