import type { SignedIn } from '../../domain/caller.ts';
import { NO_CONTACT } from '../../domain/sales/contact.ts';
import { eraseMailFiles } from '../mail/files.ts';
import { isPerson, type Person } from '../sales/sql/select-person.ts';
import type { Services } from '../services.ts';
import { withoutCode, type ShownGiftCard } from './find-gift-cards.ts';
import { mailOwnerOf } from './mail.ts';

export async function giftCardsOfPerson(
  { db }: Services,
  manager: SignedIn,
  person: Person,
): Promise<ShownGiftCard[]> {
  const cards = await db.giftCard.findMany({
    where: {
      cinemaId: { in: manager.cinemaIds?.slice() },
      NOT: { contactEmail: null, contactPhone: null },
    },
    orderBy: { createdAt: 'asc' },
  });
  return cards
    .filter(({ contactEmail: email, contactPhone: phone }) => isPerson({ email, phone }, person))
    .map(withoutCode);
}

/** The cards stay as good as they were, but can no longer be found by name if they are lost. */
export async function eraseRecipients(
  { db, mailDirectory }: Services,
  cards: readonly { readonly id: string }[],
): Promise<void> {
  const ids = cards.map(({ id }) => id);
  if (mailDirectory !== null) await eraseMailFiles(mailDirectory, ids.map(mailOwnerOf));
  await db.giftCard.updateMany({
    where: { id: { in: ids } },
    data: { ...NO_CONTACT, message: null },
  });
}
