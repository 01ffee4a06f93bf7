import type { Transaction } from '../../db/database.ts';
import type { ShowEvent } from '../../db/generated/client.ts';
import { sum } from '../../domain/money.ts';
import { stillToWithhold } from '../../domain/payments/disputes.ts';
import {
  moneyOnly,
  ofKind,
  owedOf,
  returnedToGiftCards,
  total,
  type Ledger,
} from '../../domain/payments/ledger.ts';
import { wasNotTaken } from '../../domain/payments/payment.ts';
import { isOwedByHand } from '../../domain/payments/refund-status.ts';
import { hasCode } from '../../domain/reason.ts';
import { NO_CONTACT } from '../../domain/sales/contact.ts';
import type { WriterEvent } from '../../domain/writer/events.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { groupBy } from '../../domain/collections.ts';
import type { Job } from '../jobs/job.ts';
import { isWorthACall, mailJob, type Notice } from './notice.ts';

export function mailForSales(events: readonly WriterEvent[], after: LockedShow): Job[] {
  const reason = events.find((event) => event.kind === 'showCanceled')?.publicReason;
  return [...groupBy(events, holdIdOfEvent)].flatMap(([holdId, own]) => {
    const { contactEmail, contactPhone } = after.holds.get(holdId) ?? NO_CONTACT;
    if (!contactEmail && !contactPhone) return [];
    return noticesOf(own, after, reason)
      .filter((notice) => contactEmail !== null || isWorthACall(notice))
      .map((notice) => mailJob(holdId, notice));
  });
}

function holdIdOfEvent(event: WriterEvent): string {
  if (event.kind === 'claim' || event.kind === 'moved') return event.holdId;
  if (event.kind === 'payment') return event.payment.holdId;
  return event.kind === 'ledger' ? event.entry.holdId : '';
}

/** The mails that one hold's events call for. Events of one batch make one mail of each kind. */
function noticesOf(
  events: readonly WriterEvent[],
  { show, bookings, ledgers }: LockedShow,
  reason?: string | null,
): Notice[] {
  const claims = events.filter((event) => event.kind === 'claim');
  const payments = events.flatMap((event) => (event.kind === 'payment' ? event.payment : []));
  const ledger = moneyOnly(events.flatMap((event) => (event.kind === 'ledger' ? event.entry : [])));
  const labels = claims
    .filter(({ action }) => action === 'CANCELED')
    .flatMap(({ seats }) => seats.map((seat) => seat.label));
  // An exchange's refund is left out, since the exchange's own mail has announced it.
  const unannounced = ledger.filter((entry) => !hasCode(entry.reason, 'EXCHANGED'));
  const refunded = total(unannounced, 'REFUND').amount - returnedToGiftCards(unannounced);
  const returned = returnedToGiftCards(ledger);
  const whole = ledgers.get(ledger[0]?.holdId ?? '') ?? [];
  const failed = leftToStaff(ledger, whole);
  // No refund is promised of money that the customer's bank has taken back.
  const disputed = stillToWithhold(whole);
  const refundDue = Math.max(0, total(ledger, 'REFUND_DUE').amount - disputed);
  const booked = claims.find(({ action }) => action === 'BOOKED');

  const notices: Notice[] = [];
  if (booked && !bookings.get(booked.holdId)?.importedNumber) {
    const isExchange = bookings.get(booked.holdId)?.exchangedFromId;
    notices.push(isExchange ? { kind: 'EXCHANGE', refundDue } : { kind: 'CONFIRMATION' });
    // A move is mailed only to bookings, so a customer who was still paying has not been told.
    const agreed = payments.find(({ endReason }) => !endReason)?.showStartsAt;
    if (agreed && agreed.getTime() !== show.startsAt.getTime()) {
      notices.push({ kind: 'SHOW_MOVED', from: agreed.toISOString() });
    }
  }
  for (const { before, isOtherHall, hasOtherSeats } of events.filter((it) => it.kind === 'moved')) {
    const from = before.startsAt.toISOString();
    notices.push({ kind: 'SHOW_MOVED', from, isOtherHall, hasOtherSeats });
  }
  if (labels.length > 0) {
    const withShow = show.status === 'CANCELED';
    notices.push({ kind: 'CANCELLATION', labels, withShow, reason, refundDue });
  }
  if (refunded > 0) notices.push({ kind: 'REFUND', amount: refunded });
  if (returned > 0) notices.push({ kind: 'REFUND', amount: returned, toGiftCard: true });
  if (failed > 0) notices.push({ kind: 'REFUND', amount: failed, hasFailed: true });
  for (const { amount } of payments.filter(wasNotTaken)) {
    notices.push({ kind: 'PAYMENT_NOT_TAKEN', amount });
  }
  return notices;
}

/** What is owed of the refunds that failed in `added`, unless a dispute or a new refund covers it. */
function leftToStaff(added: Ledger, whole: Ledger): number {
  const dueIds = ofKind(added, 'REFUND_FAILED').map(({ parentId }) => parentId);
  const dues = whole.filter((due) => dueIds.includes(due.id) && isOwedByHand(whole, due));
  return sum(dues, (due) => owedOf(whole, due).amount);
}

export async function mailForMoves(tx: Transaction, events: readonly ShowEvent[]): Promise<Job[]> {
  // If a show moved several times, keep the first old time, which is the one customers know.
  const moves = new Map(
    events
      .toReversed()
      .flatMap(({ showId, movedFrom }) => (movedFrom ? [[showId, movedFrom]] : [])),
  );
  if (moves.size === 0) return [];
  const bookings = await tx.booking.findMany({
    where: {
      showId: { in: [...moves.keys()] },
      status: 'CONFIRMED',
      hold: { NOT: { contactEmail: null, contactPhone: null } },
    },
    select: { showId: true, holdId: true },
  });
  return bookings.flatMap(({ showId, holdId }) => {
    const from = moves.get(showId)?.toISOString();
    return from ? mailJob(holdId, { kind: 'SHOW_MOVED', from }) : [];
  });
}
