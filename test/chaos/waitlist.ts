import { setTimeout as sleep } from 'node:timers/promises';
import * as pay from '../support/payments.ts';
import { sql } from '../support/postgres.ts';
import * as sales from '../support/sales.ts';
import { join, leave, readEntry } from '../support/waitlist.ts';
import type { Crowd } from './crowd.ts';
import type { Dice } from './dice.ts';

const PAUSE_MS = 100;
const OLD_OFFERS = `SELECT id FROM "Hold"
  WHERE status = 'ACTIVE' AND "waitlistEntryId" IS NOT NULL AND "createdAt" < now() - interval '10 s'`;

/** One couple after another for a show of two seats, so that each sale passes down the waitlist. */
export async function keepWaiting(crowd: Crowd, showId: string, name: string, dice: Dice) {
  const ask = (request) => crowd.insist(dice, request);
  const asStaff = (call, ...args) => ask((node) => call(node.operator, ...args));
  for (let number = 0; !crowd.isLeaving; number++) {
    const { token } = await ask((node) => node.guest());
    const asGuest = (call, ...args) => ask((node) => call(node.client(token), ...args));
    const key = `${name}-${number}`;
    const more = { idempotencyKey: key, contact: { name: key, email: 'waiting@example.com' } };

    let entry = await asGuest(join, showId, 2, more);
    if (entry.id) crowd.note('waitlist entry', key, entry.id);
    while (entry.status === 'WAITING' && !crowd.isLeaving) {
      await sleep(PAUSE_MS);
      entry = await asGuest(readEntry, entry.id);
    }
    if (entry.hold) crowd.note('offer', entry.id, entry.hold.id);

    const hold = entry.id ? entry.hold : await asGuest(sales.holdBestSeats, showId, 2, more);
    if (hold?.id && dice.below(3)) await buyAndCancel({ crowd, asStaff }, hold.id);
    // An offer would outlast the run, so whatever was not bought is declined.
    if (entry.id) await asGuest(leave, entry.id);
    else if (hold.id) await asGuest(sales.releaseHold, hold.id);
  }
}

/**
 * A delayed join can succeed after its repeat was refused. Nobody then answers that party's offer,
 * which would keep the show's seats from the couples for the rest of the run.
 */
export async function keepReleasingOldOffers(crowd: Crowd, databaseUrl: string, dice: Dice) {
  while (!crowd.isLeaving) {
    await sleep(10 * PAUSE_MS);
    // The database may just have been crashed.
    for (const { id } of await sql(databaseUrl, OLD_OFFERS).catch(() => [])) {
      await crowd.insist(dice, (node) => sales.releaseHold(node.operator, id));
    }
  }
}

async function buyAndCancel({ crowd, asStaff }, holdId: string) {
  const { id } = await asStaff(pay.sell, holdId, [{ method: 'CASH' }]);
  if (!id) return;
  crowd.note('booking', holdId, id);
  await sleep(PAUSE_MS);
  const { status } = await asStaff(sales.cancelBooking, id);
  if (status === 'CANCELED') crowd.note('cancellation', id);
}
