import { may } from '../../domain/caller.ts';
import { mayReach } from '../../domain/sales/reach.ts';
import { offerIdOf, waitlistStatus, type WaitlistEntry } from '../../domain/waitlist/entry.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { findShowStates } from '../../features/sales/availability.ts';
import { findHolds, ifReachable } from '../../features/sales/find-sales.ts';
import {
  entryById,
  entryByLink,
  latestEntryOf,
  listEntries,
  positionOf,
  waitlistUrl,
} from '../../features/waitlist/find-entries.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalogue/show.ts';
import { AFTER, connectionOf, FIRST } from '../paging.ts';
import { orError } from '../refusals.ts';
import { ContactType } from '../sales/contact.ts';
import { HoldType } from '../sales/hold.ts';

export const PARTY = {
  count: { description: 'How many seats the party wants.' },
  wheelchairSpaces: { description: 'How many of `count` are wheelchair spaces.' },
  allowSplit: { description: 'Whether the party would take seats that are not together.' },
};
export const TOKEN = { required: true, description: "The entry's `token`." } as const;

const WaitlistStatusType = builder.enumType('WaitlistStatus', {
  description: 'An entry is WAITING, then perhaps OFFERED, then one of the others for good.',
  values: {
    WAITING: { description: 'No seats have come free for it yet.' },
    OFFERED: { description: 'Its `hold` keeps seats for it.' },
    BOOKED: { description: 'Its offer became a booking, which may since have been cancelled.' },
    ENDED: { description: 'The party left, its offer lapsed or was declined, or sales closed.' },
  },
});

export const WaitlistEntryType = builder.objectRef<WaitlistEntry>('WaitlistEntry').implement({
  description: "A party's place on a show's waitlist.",
  fields: (t) => ({
    id: t.exposeID('id', { description: "The entry's id." }),
    status: t.field({
      type: WaitlistStatusType,
      description: 'Where it stands.',
      resolve: async (entry, _, { find, services }) =>
        waitlistStatus(entry, await find(findHolds, offerIdOf(entry)), services.clock.now()),
    }),
    position: t.int({
      nullable: true,
      description:
        '1 is the earliest party. A later one that fits may be served first. Null unless WAITING.',
      extensions: { cost: { work: () => 10 } },
      resolve: (entry, _, { services }) =>
        entry.stage === 'WAITING' ? positionOf(services, entry) : null,
    }),
    count: t.exposeInt('count', PARTY.count),
    wheelchairSpaces: t.exposeInt('wheelchairSpaces', PARTY.wheelchairSpaces),
    allowSplit: t.exposeBoolean('allowSplit', PARTY.allowSplit),
    contact: t.field({ type: ContactType, description: 'Whom to tell.', resolve: (it) => it }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When the party joined.' }),
    show: t.field({
      type: ShowType,
      description: 'The show that it waits for.',
      resolve: ({ showId }, _, { get }) => get(findShows, showId),
    }),
    hold: t.field({
      type: HoldType,
      nullable: true,
      description: "The offer: an ordinary hold in the customer's name. Null until there is one.",
      resolve: (entry, _, { find }) => find(findHolds, offerIdOf(entry)),
    }),
    token: t.exposeString('linkToken', { description: 'The secret at the end of `url`.' }),
    url: t.string({
      description: 'A secret link to the entry, which works on any device.',
      resolve: (entry, _, { services }) => waitlistUrl(services, entry),
    }),
  }),
});

builder.queryFields((t) => ({
  waitlistEntry: t.field({
    type: WaitlistEntryType,
    nullable: true,
    description: "Null unless it is the caller's own, or the caller sells for its cinema.",
    args: { id: t.arg.id({ required: true, description: "The entry's id." }) },
    resolve: async (_, { id }, { services, caller }) =>
      ifReachable(services, caller, await entryById(services, id)),
  }),
  waitlistEntryByLink: t.field({
    type: WaitlistEntryType,
    nullable: true,
    description: 'The entry behind a secret link. It needs no credentials.',
    args: { token: t.arg.string(TOKEN) },
    resolve: (_, { token }, { services }) => entryByLink(services, token),
  }),
}));

builder.objectFields(ShowType, (t) => ({
  myWaitlistEntry: t.field({
    type: WaitlistEntryType,
    nullable: true,
    description: "The caller's latest entry on its waitlist.",
    extensions: { cost: { work: () => 10 } },
    async resolve({ id, cinemaId }, _, { services, caller }) {
      const entry = caller && (await latestEntryOf(services, caller, id));
      return entry && mayReach(caller, entry, cinemaId) ? entry : null;
    },
  }),
  waitlistLength: t.int({
    nullable: true,
    description: 'How many parties are waiting. Null to anybody but staff.',
    resolve: async ({ id, cinemaId }, _, { caller, get }) =>
      may(caller, 'sell', cinemaId) ? (await get(findShowStates, id)).waitlistLength : null,
  }),
  waitlist: t.field({
    type: connectionOf(WaitlistEntryType),
    nullable: true,
    description:
      'Everybody who has joined its waitlist, earliest first. Null to anybody but staff.',
    args: { first: t.arg.int(FIRST), after: t.arg.string(AFTER) },
    resolve: async (show, args, { services, caller }) =>
      orError(await listEntries(services, caller, show, args)),
  }),
}));
