import { addMinutes } from '../../domain/clock.ts';
import { groupBy } from '../../domain/collections.ts';
import { eraseMailFiles } from '../mail/files.ts';
import type { Services } from '../services.ts';
import { eraseContacts } from './erase-contacts.ts';

/** How long details are kept: as long as a failed mail is listed, since staff may have to ring. */
const CONTACT_LIFE_MINUTES = 30 * 24 * 60;
const MOST_AT_ONCE = 2000;

/** Clears the contact details of old holds that led to no booking and left no money in question. */
export async function forgetOldContacts(services: Services): Promise<void> {
  const { db, clock, mailDirectory } = services;
  const holds = await db.hold.findMany({
    where: {
      status: { in: ['EXPIRED', 'RELEASED'] },
      expiresAt: { lt: addMinutes(clock.now(), -CONTACT_LIFE_MINUTES) },
      NOT: { contactName: null, contactEmail: null, contactPhone: null },
      payments: { none: { settledAt: null } },
      ledgerEntries: { none: {} },
    },
    select: { showId: true, id: true },
    take: MOST_AT_ONCE,
  });
  const idsOf = (some: typeof holds): string[] => some.map(({ id }) => id);
  // The files go first: once the details are gone, a second try could not find them.
  if (mailDirectory !== null) await eraseMailFiles(mailDirectory, idsOf(holds));
  // A show at a time, so that no batch locks hundreds of them.
  for (const ofShow of groupBy(holds, (hold) => hold.showId).values()) {
    await eraseContacts(services, idsOf(ofShow));
  }
}
