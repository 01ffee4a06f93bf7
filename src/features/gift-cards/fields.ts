import { z } from 'zod';
import type { Recipient } from '../../domain/gift-cards/gift-card.ts';
import { text, wholeNumber } from '../../domain/input.ts';
import { changedContact, NO_CONTACT } from '../../domain/sales/contact.ts';
import { anyId, clearable } from '../common/fields.ts';
import { idempotencyKey } from '../common/idempotency.ts';
import { contactChange } from '../sales/fields.ts';

export const newGiftCard = z.object({
  cinemaId: anyId,
  amount: wholeNumber(1, 1_000_000_000),
  contact: contactChange.nullish(),
  message: clearable(text(500)),
  idempotencyKey,
});

export function recipientOf({ contact, message }: z.output<typeof newGiftCard>): Recipient {
  return { ...changedContact(NO_CONTACT, contact), message: message ?? null };
}
