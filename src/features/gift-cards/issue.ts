import type { z } from 'zod';
import { readCommitted } from '../../db/serializable.ts';
import { authorize, may, type Caller } from '../../domain/caller.ts';
import { newGiftCardCode, type GiftCard } from '../../domain/gift-cards/gift-card.ts';
import { newId } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { tendersFor, type Tendered } from '../../domain/payments/tender.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { earlierResultId, keyOf } from '../common/idempotency.ts';
import { tenders } from '../sales/fields.ts';
import type { Services } from '../services.ts';
import { newGiftCard, recipientOf } from './fields.ts';
import { giftCardAsIssued, type ShownGiftCard } from './find-gift-cards.ts';
import { mailFor } from './mail.ts';
import { storeGiftCard } from './records.ts';

const issueInput = newGiftCard.extend({ tenders });

/** Sells a card at the till. */
export async function issueGiftCard(
  { db, clock, jobs }: Services,
  caller: Caller,
  input: z.input<typeof newGiftCard> & Pick<Tendered, 'tenders'>,
): Promise<ShownGiftCard | Refusal> {
  const actor = authorize(caller, 'sell', input.cinemaId);
  const request = parseInput(issueInput, input);
  if (request instanceof Refusal) return request;
  const cinema = await db.cinema.findUnique({ where: { id: request.cinemaId } });
  if (!cinema) return notFound('cinema');
  const payments = tendersFor(request.amount, request);
  if (payments instanceof Refusal) return payments;
  const isGiven = payments.some(({ method }) => method === 'COMPLIMENTARY');
  if (isGiven && cinema.complimentaryNeedsManager && !may(actor, 'manage')) {
    return new Refusal('NEEDS_MANAGER', { action: 'complimentary' });
  }

  const card: GiftCard = {
    id: newId(),
    cinemaId: cinema.id,
    currency: cinema.currency,
    code: newGiftCardCode(),
    createdAt: clock.now(),
    stoppedAt: null,
    ...recipientOf(request),
  };
  const key = keyOf(actor, 'issueGiftCard', request, card.id);
  const mail = mailFor(card);
  const issued = await readCommitted(db, async (tx) => {
    const earlier = await earlierResultId(tx, key, card.createdAt);
    if (earlier instanceof Refusal) return earlier;
    if (earlier !== null) return (await giftCardAsIssued(tx, earlier)) ?? notFound('giftCard');
    await storeGiftCard(tx, card, actor, payments);
    await jobs.enqueue(tx, mail);
    return card;
  });
  jobs.wake(mail);
  return issued;
}
