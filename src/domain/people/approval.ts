import { may, type Actor, type SignedIn } from '../caller.ts';
import { moneyOnly, ofKind } from '../payments/ledger.ts';
import { awaitsCapture } from '../payments/sale-ledger.ts';
import { Refusal } from '../refusal.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';

/**
 * Refuses a cashier what the cinema leaves to its managers. It judges a decision by its events, so
 * every way to refund or to give tickets away is covered, whichever command it is.
 */
export function whyNeedsManager(
  actor: Actor | SignedIn | null,
  locked: LockedShow,
  events: readonly WriterEvent[],
): Refusal | null {
  if (!actor || !('role' in actor) || !may(actor, 'sell') || may(actor, 'manage')) return null;
  const { refundsNeedManager, complimentaryNeedsManager } = locked.show.cinema;
  const entries = events.flatMap((event) => (event.kind === 'ledger' ? event.entry : []));

  const refunds =
    ofKind(moneyOnly(entries), 'REFUND_DUE').length > 0 ||
    events.some((event) => isRefundedAtCapture(locked, event));
  if (refundsNeedManager && refunds) return new Refusal('NEEDS_MANAGER', { action: 'refund' });

  const gives = ofKind(entries, 'PAYMENT').some(({ method }) => method === 'COMPLIMENTARY');
  return complimentaryNeedsManager && gives
    ? new Refusal('NEEDS_MANAGER', { action: 'complimentary' })
    : null;
}

/** Tickets that are cancelled before their payment is captured have no ledger entry yet. */
function isRefundedAtCapture(locked: LockedShow, event: WriterEvent): boolean {
  return (
    event.kind === 'claim' && event.action === 'CANCELED' && awaitsCapture(locked, event.holdId)
  );
}
