import type { z } from 'zod';
import type { GiftCardPurchase } from '../../db/generated/client.ts';
import { readCommitted } from '../../db/serializable.ts';
import { authorize, type Caller, type SignedIn } from '../../domain/caller.ts';
import { addMinutes } from '../../domain/clock.ts';
import { newId } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { ServiceError } from '../../domain/service-error.ts';
import { wordsOf } from '../../messages/words.ts';
import { anyId, webUrl } from '../common/fields.ts';
import { earlierResultId, keyOf } from '../common/idempotency.ts';
import { openCheckout, providerUnavailable, whyNotReturnable } from '../payments/checkout.ts';
import { providerNameFor } from '../payments/provider.ts';
import type { Services } from '../services.ts';
import { newGiftCard, recipientOf } from './fields.ts';
import { PAYABLE_MINUTES, settlePurchase, watchJob } from './settle-purchase.ts';

const buyInput = newGiftCard.extend({ returnUrl: webUrl });

/** Stores the purchase before the provider hears of it, so that no money can arrive unrecorded. */
export async function buyGiftCard(
  services: Services,
  caller: Caller,
  input: z.input<typeof buyInput>,
): Promise<GiftCardPurchase | Refusal> {
  const { db, clock, jobs, payments } = services;
  const actor = authorizeBuyer(caller, input.cinemaId);
  const request = parseInput(buyInput, input);
  if (request instanceof Refusal) return request;
  const { cinemaId, amount, returnUrl } = request;
  const recipient = recipientOf(request);
  if (!recipient.contactEmail) return new InvalidInput('contact.email', { code: 'NOT_AN_EMAIL' });
  const unreturnable = whyNotReturnable(payments, returnUrl);
  if (unreturnable) return unreturnable;
  const cinema = await db.cinema.findUnique({ where: { id: cinemaId } });
  if (!cinema) return notFound('cinema');
  const provider = providerNameFor(payments, cinema);
  if (!provider) return new Refusal('PAYMENTS_NOT_SET_UP');

  const [id, createdAt] = [newId(), clock.now()];
  const key = keyOf(actor, 'buyGiftCard', request, id);
  const purchase = await readCommitted(db, async (tx) => {
    const earlier = await earlierResultId(tx, key, createdAt);
    if (earlier instanceof Refusal) return earlier;
    if (earlier !== null) return tx.giftCardPurchase.findUniqueOrThrow({ where: { id: earlier } });
    await jobs.enqueue(tx, [watchJob({ id, createdAt }, createdAt)]);
    const terms = { cinemaId, amount, currency: cinema.currency, provider, buyerId: actor.id };
    return tx.giftCardPurchase.create({
      data: { id, createdAt, status: 'PENDING', recipient: { ...recipient }, ...terms },
    });
  });
  if (purchase instanceof Refusal || purchase.checkoutId || purchase.status !== 'PENDING') {
    return purchase;
  }

  const language = recipient.contactLanguage;
  const checkout = await openCheckout(services, {
    payment: { ...purchase, showId: null },
    description: wordsOf('giftCard', language)('description', { cinema: cinema.name }),
    // The address is the recipient's, who should not get the provider's receipt.
    email: null,
    language,
    returnUrl,
    payableUntil: addMinutes(purchase.createdAt, PAYABLE_MINUTES),
  });
  if (checkout instanceof Refusal) return checkout;
  // Of two repeats at once, the first to get here decides the one page that anybody is told of.
  await db.giftCardPurchase.updateMany({
    where: { id: purchase.id, status: 'PENDING', checkoutId: null },
    data: { checkoutId: checkout.id, checkoutUrl: checkout.url },
  });
  return db.giftCardPurchase.findUniqueOrThrow({ where: { id: purchase.id } });
}

/** Asks the provider when the buyer returns, since its callback may be late or lost. */
export async function checkGiftCardPurchase(
  services: Services,
  caller: Caller,
  { purchaseId }: { readonly purchaseId: string },
): Promise<GiftCardPurchase | Refusal> {
  const where = { id: anyId.parse(purchaseId), buyerId: authorizeBuyer(caller).id };
  const purchase = await services.db.giftCardPurchase.findUnique({ where });
  if (!purchase) return notFound('payment');
  if (purchase.status !== 'PENDING') return purchase;
  try {
    await settlePurchase(services, purchase.id);
  } catch (error) {
    return providerUnavailable(services, purchase, error);
  }
  return services.db.giftCardPurchase.findUniqueOrThrow({ where });
}

function authorizeBuyer(caller: Caller, cinemaId?: string): SignedIn {
  const buyer = authorize(caller, 'buy', cinemaId);
  if (!buyer.onlyShowId) return buyer;
  throw new ServiceError('FORBIDDEN', "A hand-off's token is for the seats of its show alone.");
}
