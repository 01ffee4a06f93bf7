import type { PhoneCall } from '../../db/generated/client.ts';
import { listPhoneCalls, recordPhoneCall } from '../../features/mail/phone-calls.ts';
import { findHolds } from '../../features/sales/find-sales.ts';
import { builder } from '../builder.ts';
import { mutation } from '../mutation.ts';
import { AFTER, connectionOf, FIRST } from '../paging.ts';
import { orError } from '../refusals.ts';
import { HoldType } from '../sales/hold.ts';
import { MailKindType } from './mail.ts';

const PhoneCallType = builder.objectRef<PhoneCall>('PhoneCall').implement({
  description: 'A call to a customer who has no email address, about a cancelled or moved show.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The call's id." }),
    kind: t.expose('kind', { type: MailKindType, description: 'CANCELLATION or SHOW_MOVED.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was listed.' }),
    madeAt: t.expose('madeAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When staff recorded that the customer knows.',
    }),
    hold: t.field({
      type: HoldType,
      description: 'The sale that it is about, with its `contact` and `booking`.',
      resolve: (call, _, { get }) => get(findHolds, call.holdId),
    }),
  }),
});

builder.queryField('phoneCallsToMake', (t) =>
  t.field({
    type: connectionOf(PhoneCallType),
    description: 'The customers who are still to be rung, newest first. For staff.',
    args: {
      cinemaId: t.arg.id({ description: 'Only those of this cinema.' }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, args, { services, caller }) =>
      orError(await listPhoneCalls(services, caller, args)),
  }),
);

mutation('recordPhoneCall', {
  description: 'Takes a customer off the list to ring. A repeat changes nothing. For staff.',
  input: {
    description: 'A call that has been made.',
    fields: (t) => ({ phoneCallId: t.id({ required: true, description: "The call's id." }) }),
  },
  result: PhoneCallType,
  resolve: recordPhoneCall,
});
