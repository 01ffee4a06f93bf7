import { z } from 'zod';
import type { Prisma } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { offerIdOf, type WaitlistEntry } from '../../domain/waitlist/entry.ts';
import { optional } from '../common/fields.ts';
import { inCinemasOf, inShowsOf } from '../common/filters.ts';
import { eraseRecipients, giftCardsOfPerson } from '../gift-cards/recipients.ts';
import type { ShownGiftCard } from '../gift-cards/find-gift-cards.ts';
import { eraseMailFiles } from '../mail/files.ts';
import { eraseContacts } from '../sales/erase-contacts.ts';
import { selectHolds } from '../sales/records.ts';
import { selectHoldIdsOf } from '../sales/sql/select-person.ts';
import type { Services } from '../services.ts';
import { entriesOfPerson } from '../waitlist/find-entries.ts';
import { eraseEntries } from '../waitlist/waitlist.ts';

const person = z
  .object({ email: optional(text(320)), phone: optional(text(50)) })
  .refine(({ email, phone }) => email ?? phone, {
    path: ['email'],
    error: 'give an email or a phone',
  });

type Person = z.input<typeof person>;

/** These holds, with their waitlist entries and gift cards, are all that Usher knows of somebody. */
export async function exportPersonalData(
  { db }: Services,
  caller: Caller,
  input: Person,
): Promise<Hold[] | InvalidInput> {
  const where = await holdsOf(db, caller, input);
  return where instanceof InvalidInput
    ? where
    : selectHolds(db, { where, orderBy: { createdAt: 'asc' } });
}

export async function exportWaitlistEntries(
  services: Services,
  caller: Caller,
  input: Person,
): Promise<WaitlistEntry[] | InvalidInput> {
  const manager = authorize(caller, 'manage');
  const given = parseInput(person, input);
  return given instanceof InvalidInput ? given : entriesOfPerson(services, manager, given);
}

export async function exportGiftCards(
  services: Services,
  caller: Caller,
  input: Person,
): Promise<ShownGiftCard[] | InvalidInput> {
  const manager = authorize(caller, 'manage');
  const given = parseInput(person, input);
  return given instanceof InvalidInput ? given : giftCardsOfPerson(services, manager, given);
}

export async function erasePersonalData(
  services: Services,
  caller: Caller,
  input: Person,
): Promise<{ count: number } | InvalidInput> {
  const { db, writer, mailDirectory } = services;
  const entries = await exportWaitlistEntries(services, caller, input);
  if (entries instanceof InvalidInput) return entries;
  // Entries go first, so that none can pass its details to an offer after the holds are found.
  if (mailDirectory !== null) await eraseMailFiles(mailDirectory, entries.map(offerIdOf));
  await eraseEntries(services, entries);
  const cards = await exportGiftCards(services, caller, input);
  if (cards instanceof InvalidInput) return cards;
  await eraseRecipients(services, cards);
  const where = await holdsOf(db, caller, input);
  if (where instanceof InvalidInput) return where;
  const keys = await db.hold.findMany({ where, select: { id: true } });
  const holdIds = keys.map(({ id }) => id);
  // The files go first: once the details are gone, a second try could not find them.
  if (mailDirectory !== null) await eraseMailFiles(mailDirectory, holdIds);
  return { count: await eraseContacts({ writer }, holdIds) };
}

async function holdsOf(
  db: Services['db'],
  caller: Caller,
  input: Person,
): Promise<Prisma.HoldWhereInput | InvalidInput> {
  const manager = authorize(caller, 'manage');
  const given = parseInput(person, input);
  if (given instanceof InvalidInput) return given;
  const ids = await selectHoldIdsOf(db, given);
  return { ...inShowsOf(ids), id: { in: ids }, show: inCinemasOf(manager) };
}
