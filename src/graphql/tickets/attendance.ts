import { authorize } from '../../domain/caller.ts';
import { isVisibleTo } from '../../domain/show.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import {
  findAttendances,
  watchAttendance,
  type Attendance,
} from '../../features/tickets/attendance.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalogue/show.ts';
import { SHOW_ID } from '../ids.ts';
import { noSuchShow } from '../live/seat-map.ts';
import { authorizeField, STAFF_ONLY } from '../staff-only.ts';

const AttendanceType = builder.objectRef<Attendance>('Attendance').implement({
  description: "How many of a show's tickets have come through the door.",
  fields: (t) => ({
    ticketCount: t.exposeInt('ticketCount', { description: 'Sold, and not cancelled.' }),
    checkedInCount: t.exposeInt('checkedInCount', { description: 'How many of those are in.' }),
  }),
});

builder.objectField(ShowType, 'attendance', (t) =>
  t.field({
    type: AttendanceType,
    description: `How many are in, for the door too. ${STAFF_ONLY}`,
    resolve: (show, _, { get, caller }, info) => {
      authorizeField(caller, 'admit', show.cinemaId, info);
      return get(findAttendances, show.id);
    },
  }),
);

builder.subscriptionField('attendance', (t) =>
  t.field({
    type: AttendanceType,
    description: 'How many are in: now, and after each change. For the door and other staff.',
    args: { showId: t.arg.id(SHOW_ID) },
    subscribe: async (_, { showId }, { find, services, caller }) => {
      authorize(caller, 'admit');
      const show = await find(findShows, showId);
      if (!show || !isVisibleTo(caller, show)) throw noSuchShow();
      authorize(caller, 'admit', show.cinemaId);
      return watchAttendance(services, showId);
    },
    resolve: (attendance) => attendance,
  }),
);
