import { z } from 'zod';
import { authorize, isGuestId, may, type Caller, type SignedIn } from '../../domain/caller.ts';
import { holdIdOf, newChildId, showIdOf } from '../../domain/ids.ts';
import { parseInput, wholeNumber } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { ServiceError } from '../../domain/service-error.ts';
import * as waitlist from '../../domain/waitlist/commands.ts';
import type { WaitlistEntry } from '../../domain/waitlist/entry.ts';
import { customerOf } from '../../domain/waitlist/offers.ts';
import { anyId } from '../common/fields.ts';
import { idempotencyKey, keyOf } from '../common/idempotency.ts';
import { contactChange } from '../sales/fields.ts';
import type { Services } from '../services.ts';
import type { Command } from '../writer/command.ts';
import { entryById, entryByLink } from './find-entries.ts';

const joinInput = z.object({
  showId: anyId,
  count: wholeNumber(1, 1000),
  wheelchairSpaces: wholeNumber(0, 1000).nullish(),
  allowSplit: z.boolean().nullish(),
  contact: contactChange,
  idempotencyKey,
});

export async function joinWaitlist(
  services: Services,
  caller: Caller,
  input: z.input<typeof joinInput>,
): Promise<WaitlistEntry | Refusal> {
  const actor = authorize(caller, 'buy');
  if (actor.role === 'PARTNER') {
    throw new ServiceError('FORBIDDEN', 'The waitlist is for customers and staff.');
  }
  const request = parseInput(joinInput, input);
  if (request instanceof Refusal) return request;
  const { showId, count, contact } = request;
  const party = {
    count,
    wheelchairSpaces: request.wheelchairSpaces ?? 0,
    allowSplit: request.allowSplit ?? false,
  };
  if (!contact.email) return new InvalidInput('contact.email', { code: 'EMPTY' });
  if (party.wheelchairSpaces > count) {
    return new InvalidInput('wheelchairSpaces', 'must not be more than count, which includes them');
  }
  const id = newChildId(newChildId(showId));
  const command: Command<WaitlistEntry> = {
    showIds: [showId],
    subject: 'show',
    actor,
    waitlistEntries: may(actor, 'sell') ? undefined : { ownerId: actor.id },
    key: keyOf(actor, 'joinWaitlist', request, id),
    recall: async (earlier) => (await entryById(services, earlier)) ?? notFound('waitlistEntry'),
    decide: (locked) => waitlist.joinWaitlist(locked, actor, id, { ...party, contact }),
  };
  // Signed-in customers are not counted, so that they can get past a script on their network.
  return actor.network && isGuestId(actor.id)
    ? services.waitingByNetwork.submit(actor.network, command, party)
    : services.writer.submit(command);
}

export function leaveWaitlist(
  { writer }: Services,
  caller: Caller,
  input: { readonly waitlistEntryId: string },
): Promise<WaitlistEntry | Refusal> {
  const actor = authorize(caller, 'buy');
  const id = anyId.parse(input.waitlistEntryId);
  return writer.submit({
    ...onEntry(id),
    actor,
    decide: (locked) => waitlist.leaveWaitlist(locked, actor, id),
  });
}

export async function leaveWaitlistByLink(
  services: Services,
  _: Caller,
  { token }: { readonly token: string },
): Promise<WaitlistEntry | Refusal> {
  const entry = await entryByLink(services, token);
  if (!entry) return notFound('waitlistEntry');
  return leaveWaitlist(services, customerOf(entry), { waitlistEntryId: entry.id });
}

export async function takeWaitlistOffer(
  services: Services,
  caller: Caller,
  { token }: { readonly token: string },
): Promise<Hold | Refusal> {
  const actor = authorizeCustomer(caller);
  const entry = await entryByLink(services, token);
  if (!entry) return notFound('waitlistEntry');
  return services.writer.submit({
    ...onEntry(entry.id),
    actor,
    isQuiet: true,
    decide: (locked) => waitlist.takeOffer(locked, actor, entry.id),
  });
}

export async function eraseEntries(
  { writer }: Services,
  entries: readonly WaitlistEntry[],
): Promise<void> {
  await Promise.all(
    entries.map(({ id }) =>
      writer.submit({
        ...onEntry(id),
        actor: null,
        isQuiet: true,
        decide: (locked) => waitlist.eraseEntry(locked, id),
      }),
    ),
  );
}

function authorizeCustomer(caller: Caller): SignedIn {
  const actor = authorize(caller, 'buy');
  if (actor.role === 'CUSTOMER') return actor;
  throw new ServiceError('FORBIDDEN', 'Only a customer can take an offer. Staff confirm its hold.');
}

/** The part of a command that names one entry, and its offer if it has had one. */
function onEntry(id: string): Omit<Command<never>, 'actor' | 'decide'> {
  return {
    showIds: [showIdOf(id)],
    subject: 'waitlistEntry',
    holdIds: [holdIdOf(id)],
    waitlistEntries: { id },
  };
}
