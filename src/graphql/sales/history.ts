import type { GraphQLResolveInfo } from 'graphql';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { findBookingsOfHolds, findHistories, findHolds } from '../../features/sales/find-sales.ts';
import type { HistoryEntry } from '../../features/sales/history-entry.ts';
import { wordReason } from '../../messages/words.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { authorizeField, STAFF_ONLY } from '../staff-only.ts';
import { BookingType } from './booking.ts';
import { HoldType } from './hold.ts';
import { ShowSeatType } from './show-seat.ts';

const HistoryActionType = builder.enumType('HistoryAction', {
  description: 'What happened to some seats.',
  values: {
    HELD: { description: 'A new hold took them.' },
    CHANGED: { description: 'Their hold gained or lost a seat, or their ticket type changed.' },
    EXTENDED: { description: 'Their hold was renewed.' },
    RELEASED: { description: 'Their hold gave them up.' },
    EXPIRED: { description: 'Their hold ran out.' },
    BOOKED: { description: 'Their hold was confirmed.' },
    CANCELED: { description: 'Their booking gave them up.' },
    PAID: { description: 'What was due on their booking was settled.' },
    EXCHANGED: { description: 'Their booking gave them up for other seats.' },
    MOVED_OUT: { description: 'Their hold or booking left them, because the show moved.' },
    MOVED_IN: { description: 'A hold or booking was given them, because the show moved.' },
    BLOCKED: { description: 'Staff took them off sale.' },
    UNBLOCKED: { description: 'Staff put them back on sale.' },
    CHECKED_IN: { description: 'Its ticket was used at the door.' },
    CHECK_IN_UNDONE: { description: 'Staff made its ticket unused again.' },
  },
});

const HistoryEntryType = builder.objectRef<HistoryEntry>('HistoryEntry').implement({
  description: 'One change to some seats, recorded in the transaction that made it.',
  fields: (t) => ({
    action: t.expose('action', { type: HistoryActionType, description: 'What happened.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When.' }),
    labels: t.exposeStringList('labels', { description: 'To which seats.' }),
    actorId: t.exposeID('actorId', {
      nullable: true,
      description: 'By whom. Null for Usher itself.',
    }),
    actorName: t.exposeString('actorName', { nullable: true, description: 'Their name or role.' }),
    reason: t.string({
      nullable: true,
      description: 'Why, if that was given.',
      resolve: ({ note }) => note && wordReason(note),
    }),
    hold: t.field({
      type: HoldType,
      nullable: true,
      description: 'The hold concerned.',
      resolve: ({ holdId }, _, { find }) => (holdId ? find(findHolds, holdId) : null),
    }),
    booking: t.field({
      type: BookingType,
      nullable: true,
      description: 'The booking that this hold became, then or later.',
      resolve: ({ holdId }, _, { find }) => (holdId ? find(findBookingsOfHolds, holdId) : null),
    }),
  }),
});

async function historyOf(
  { find, get, caller }: Context,
  field: GraphQLResolveInfo,
  showId: string,
  concerns: (entry: HistoryEntry) => boolean,
): Promise<HistoryEntry[]> {
  authorizeField(caller, 'sell', (await get(findShows, showId)).cinemaId, field);
  return (await find(findHistories, showId))?.filter(concerns) ?? [];
}

const DESCRIPTION = `What has happened to it, oldest first. ${STAFF_ONLY}`;

builder.objectField(ShowSeatType, 'history', (t) =>
  t.field({
    type: [HistoryEntryType],
    description: DESCRIPTION,
    resolve: ({ state, label }, _, context, info) =>
      historyOf(context, info, state.show.id, (entry) => entry.labels.includes(label)),
  }),
);

builder.objectField(HoldType, 'history', (t) =>
  t.field({
    type: [HistoryEntryType],
    description: DESCRIPTION,
    resolve: ({ showId, id }, _, context, info) =>
      historyOf(context, info, showId, (entry) => entry.holdId === id),
  }),
);

builder.objectField(BookingType, 'history', (t) =>
  t.field({
    type: [HistoryEntryType],
    description: DESCRIPTION,
    resolve: ({ showId, holdId }, _, context, info) =>
      historyOf(context, info, showId, (entry) => entry.holdId === holdId),
  }),
);
