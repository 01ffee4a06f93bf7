import { SignInRequired } from '../../domain/waiting-room/gate.ts';
import { OFFER_MINUTES } from '../../domain/waitlist/offers.ts';
import {
  joinWaitlist,
  leaveWaitlist,
  leaveWaitlistByLink,
  takeWaitlistOffer,
} from '../../features/waitlist/waitlist.ts';
import { SHOW_ID } from '../ids.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { CONTACT } from '../sales/contact.ts';
import { HoldType } from '../sales/hold.ts';
import { PARTY, TOKEN, WaitlistEntryType } from './entry.ts';

mutation('joinWaitlist', {
  description:
    'Waits for seats that the show lacks. Those that come free go to the earliest party that ' +
    `fits, as a hold of ${OFFER_MINUTES} minutes with a link by mail. Joining again keeps the ` +
    'place, unless the party has changed. Staff add a caller with it.',
  input: {
    description: 'A party that wants seats.',
    fields: (t) => ({
      showId: t.id(SHOW_ID),
      count: t.int({ ...PARTY.count, required: true }),
      wheelchairSpaces: t.int(PARTY.wheelchairSpaces),
      allowSplit: t.boolean(PARTY.allowSplit),
      contact: t.field({ ...CONTACT, required: true, description: 'It must have an email.' }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: WaitlistEntryType,
  refusals: [SignInRequired],
  resolve: joinWaitlist,
});

mutation('leaveWaitlist', {
  description: 'Gives up a place, or declines its offer, which then passes on.',
  input: {
    description: 'An entry to end.',
    fields: (t) => ({ waitlistEntryId: t.id({ required: true, description: "The entry's id." }) }),
  },
  result: WaitlistEntryType,
  resolve: leaveWaitlist,
});

mutation('leaveWaitlistByLink', {
  description: "Does as `leaveWaitlist` does, for whoever has the entry's link.",
  input: { description: 'An entry to end.', fields: (t) => ({ token: t.string(TOKEN) }) },
  result: WaitlistEntryType,
  resolve: leaveWaitlistByLink,
});

mutation('takeWaitlistOffer', {
  description: "Puts an entry's offer into the caller's name, so that they can pay on this device.",
  input: { description: 'An entry with an offer.', fields: (t) => ({ token: t.string(TOKEN) }) },
  result: HoldType,
  refusals: [SignInRequired],
  resolve: takeWaitlistOffer,
});
