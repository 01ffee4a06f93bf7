import { findShowImpact, type ShowImpact } from '../../features/catalogue/show-impact.ts';
import { builder } from '../builder.ts';
import { SHOW_ID } from '../ids.ts';
import { MoneyType } from '../money.ts';

const ShowImpactType = builder.objectRef<ShowImpact>('ShowImpact').implement({
  description: 'What moving or cancelling a show would do, as its sales stand now.',
  fields: (t) => ({
    bookingCount: t.exposeInt('bookingCount', { description: 'The bookings that it touches.' }),
    mailCount: t.exposeInt('mailCount', {
      description: 'How many of those have an email address, and would be written to.',
    }),
    refund: t.expose('refund', {
      type: MoneyType,
      description: 'The money that a cancellation would give back. A move refunds nothing.',
    }),
    refundByStaff: t.expose('refundByStaff', {
      type: MoneyType,
      description: 'The part of `refund` that was not paid online, and that staff must hand over.',
    }),
  }),
});

builder.queryField('showImpact', (t) =>
  t.field({
    type: ShowImpactType,
    nullable: true,
    description: 'For managers, before `updateShow` or `cancelShow`. Null for an unknown show.',
    args: { showId: t.arg.id(SHOW_ID) },
    resolve: (_, { showId }, { services, caller }) => findShowImpact(services, caller, showId),
  }),
);
