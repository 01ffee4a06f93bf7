import type { Transaction } from '../../db/database.ts';
import { Prisma, type GiftCardPurchase } from '../../db/generated/client.ts';
import { readCommitted } from '../../db/serializable.ts';
import { addMinutes } from '../../domain/clock.ts';
import { newGiftCardCode, type Recipient } from '../../domain/gift-cards/gift-card.ts';
import { sum } from '../../domain/money.ts';
import { secondsToNextLook } from '../../domain/payments/next-look.ts';
import type { Report } from '../../domain/payments/report.ts';
import type { Stop } from '../common/repeat.ts';
import { jobFor, type Job, type JobQueue } from '../jobs/job.ts';
import { askProvider, lookUp } from '../payments/ask-provider.ts';
import { FOLLOW_UP_SECONDS, WATCH } from '../payments/payment-jobs.ts';
import type { Services } from '../services.ts';
import { mailFor } from './mail.ts';
import { entryOf, storeGiftCard } from './records.ts';
import { lock, stop } from './stop.ts';

export const PAYABLE_MINUTES = 35;

/** Polls an open or disputed purchase, in case its callback never comes or its node dies. */
const WATCH_PURCHASE: JobQueue<{ purchaseId: string }> = {
  ...WATCH,
  name: 'watch-gift-card-purchase',
  data: undefined,
};

export function watchJob(purchase: Pick<GiftCardPurchase, 'id' | 'createdAt'>, now: Date): Job {
  const expiresAt = addMinutes(purchase.createdAt, PAYABLE_MINUTES);
  const seconds = secondsToNextLook(purchase, { expiresAt }, now);
  return jobFor(WATCH_PURCHASE, { purchaseId: purchase.id }, seconds);
}

function followUpJob(purchaseId: string): Job {
  return jobFor(WATCH_PURCHASE, { purchaseId }, FOLLOW_UP_SECONDS);
}

export function startWatchingPurchases(services: Services): Promise<Stop> {
  const { db, jobs, clock } = services;
  return jobs.work(WATCH_PURCHASE, async ({ purchaseId: id }) => {
    await settlePurchase(services, id);
    const purchase = await db.giftCardPurchase.findUnique({ where: { id } });
    if (purchase?.status === 'PENDING') await jobs.enqueue(db, [watchJob(purchase, clock.now())]);
    else if (purchase?.disputedAt) await jobs.enqueue(db, [followUpJob(id)]);
  });
}

/**
 * Moves a purchase on to agree with its provider. It is safe to repeat, on any number of nodes: a
 * provider captures once, and the card is made by the one change of status from PENDING to PAID.
 */
export async function settlePurchase(services: Services, id: string): Promise<void> {
  const purchase = await services.db.giftCardPurchase.findUnique({ where: { id } });
  if (!purchase || purchase.status === 'FAILED') return;
  const isLate = addMinutes(purchase.createdAt, PAYABLE_MINUTES) <= services.clock.now();
  const { checkoutId } = purchase;
  if (!checkoutId) return isLate ? fail(services, id) : undefined;

  const answer = await lookUp(services, purchase, checkoutId, purchase.status === 'PENDING');
  if (answer.state === 'MISSING') {
    if (answer.wasTest) return fail(services, id);
    throw new Error('The provider does not know this purchase');
  }
  const mustAct = answer.state === 'AUTHORIZED' || (answer.state === 'OPEN' && isLate);
  const report = mustAct ? await captureOrClose(services, purchase, checkoutId, answer) : answer;
  if (report?.state === 'CLOSED') await fail(services, id);
  if (report?.state !== 'CAPTURED') return;
  await issue(services, purchase, report);
  // Only a report that was asked for lists refunds and disputes.
  if (!mustAct) await recordMoneyTakenBack(services, id, report);
}

async function captureOrClose(
  services: Services,
  purchase: GiftCardPurchase,
  checkoutId: string,
  last: Report,
): Promise<Report | null> {
  const isRight = last.amount === purchase.amount && last.currency === purchase.currency;
  if (last.state === 'AUTHORIZED' && isRight) {
    const report = await askProvider(services, purchase, 'CAPTURE_PAYMENT', (provider) =>
      provider.capture({ checkoutId, reference: last.reference }),
    );
    if (report !== 'refused') return report;
  }
  return askProvider(services, purchase, 'VOID_PAYMENT', (provider) =>
    provider.close(checkoutId, last),
  );
}

async function fail({ db }: Services, id: string): Promise<void> {
  await db.giftCardPurchase.updateMany({
    where: { id, status: 'PENDING' },
    data: { status: 'FAILED', recipient: Prisma.DbNull },
  });
}

/** The card is worth what was captured, which is less if somebody did so in the dashboard. */
async function issue(
  { db, clock, jobs }: Services,
  { id, cinemaId, currency, recipient }: GiftCardPurchase,
  { amount, reference }: Report,
): Promise<void> {
  const mail = await readCommitted(db, async (tx) => {
    const { count } = await tx.giftCardPurchase.updateMany({
      where: { id, status: 'PENDING' },
      data: { status: 'PAID', recipient: Prisma.DbNull },
    });
    if (count === 0) return [];
    const fresh = { code: newGiftCardCode(), createdAt: clock.now(), stoppedAt: null };
    const card = { id, cinemaId, currency, ...fresh, ...(recipient as unknown as Recipient) };
    await storeGiftCard(tx, card, null, [{ amount, method: 'ONLINE', reference }]);
    const mail = mailFor(card);
    await jobs.enqueue(tx, mail);
    return mail;
  });
  jobs.wake(mail);
}

/** Takes off the card whatever a refund in the dashboard or a dispute took back, and stops it. */
async function recordMoneyTakenBack(services: Services, id: string, report: Report): Promise<void> {
  const { refunds, disputes, reference } = report;
  const takenBack = sum([...refunds, ...disputes], ({ state, amount }) =>
    state === 'FAILED' || state === 'WON' || state === 'NOTHING_TAKEN' ? 0 : amount,
  );
  if (refunds.length + disputes.length === 0) return;
  const where = { giftCardId: id, kind: 'REFUNDED', method: 'ONLINE' } as const;
  const recordedIn = async (db: Pick<Services['db'], 'giftCardEntry'>): Promise<number> =>
    -sum(await db.giftCardEntry.findMany({ where }), ({ amount }) => amount);
  if (takenBack > (await recordedIn(services.db))) await stop(services, null, id);
  await readCommitted(services.db, async (tx) => {
    const card = await lock(tx, id);
    await recordOpenDisputes(services, tx, id, report);
    const amount = (await recordedIn(tx)) - takenBack;
    if (amount === 0) return;
    const change = { kind: 'REFUNDED', amount, method: 'ONLINE', reference } as const;
    await tx.giftCardEntry.create({ data: entryOf(card, null, services.clock.now(), change) });
  });
}

/** Lists the purchase for staff, and polls it, for as long as a dispute awaits their answer. */
async function recordOpenDisputes(
  { clock, jobs }: Services,
  tx: Transaction,
  id: string,
  { disputes }: Report,
): Promise<void> {
  const disputed = sum(disputes, ({ state, amount }) => (state === 'OPEN' ? amount : 0));
  const before = await tx.giftCardPurchase.findUniqueOrThrow({ where: { id } });
  const disputedAt = disputed > 0 ? (before.disputedAt ?? clock.now()) : null;
  await tx.giftCardPurchase.update({ where: { id }, data: { disputed, disputedAt } });
  if (disputedAt && !before.disputedAt) await jobs.enqueue(tx, [followUpJob(id)]);
}
