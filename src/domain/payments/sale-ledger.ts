import type { Actor } from '../caller.ts';
import type { Hold } from '../sales/hold.ts';
import { loadedHold, type LockedShow } from '../writer/locked-show.ts';
import type { LedgerOwner } from './ledger.ts';
import { OpenLedger } from './open-ledger.ts';
import { paymentsOf } from './sale-payments.ts';

/** A sale is a hold with the booking that it became, and is known by the hold's id. */
export function saleAsOwner({ show }: LockedShow, hold: Hold): LedgerOwner {
  const { showId, id: holdId, currency, channel } = hold;
  return { showId, holdId, cinemaId: show.cinemaId, currency, channel };
}

/** Opens the ledger of a sale that the command has loaded. */
export function openLedger(locked: LockedShow, holdId: string, actor: Actor | null): OpenLedger {
  const owner = saleAsOwner(locked, loadedHold(locked, holdId));
  return new OpenLedger(owner, locked.ledgers.get(holdId) ?? [], locked.now, actor);
}

/** True while the sale's payment is only authorised, so its ledger has no money to give back. */
export function awaitsCapture(locked: LockedShow, holdId: string): boolean {
  return paymentsOf(locked, holdId).some(({ status }) => status === 'AUTHORIZED');
}
