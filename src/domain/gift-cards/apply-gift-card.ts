import type { SignedIn } from '../caller.ts';
import { codeKey } from '../codes/discount.ts';
import { stillBeingTaken, type OpenLedger } from '../payments/open-ledger.ts';
import type { Parts } from '../payments/parts.ts';
import { awaitsCapture } from '../payments/sale-ledger.ts';
import { retirePayments } from '../payments/sale-payments.ts';
import { takeTenders, type Tendered } from '../payments/tender.ts';
import { Refusal } from '../refusal.ts';
import { amountToPay, priceOf, type GiftCardShare, type Hold } from '../sales/hold.ts';
import { activeHoldOf } from '../sales/reach.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { endingOf, type GiftCard } from './gift-card.ts';
import { balanceFor, giftCardLock, unspentOf } from './locked-gift-card.ts';
import { spendGiftCards } from './shares.ts';

type HoldDecision = Decision<Hold> | Refusal;

/** Reserves as much of a card as the hold still needs, after any cards that it has already. */
export function applyGiftCard(
  locked: LockedShow,
  caller: SignedIn,
  holdId: string,
  card: Pick<GiftCard, 'id' | 'code'>,
): HoldDecision {
  const hold = activeHoldOf(locked, caller, holdId);
  if (hold instanceof Refusal) return hold;
  if (awaitsCapture(locked, holdId)) return stillBeingTaken();
  const shares = hold.giftCards ?? [];
  if (shares.some(({ id }) => id === card.id)) return cover(locked, unchanged(hold), shares);

  const balance = spendableBalance(locked, holdId, card);
  if (balance instanceof Refusal) return balance;
  if (amountToPay(hold) === 0) return new Refusal('NOTHING_TO_PAY', { on: 'hold' });
  const added = { id: card.id, ending: endingOf(card.code), amount: 0 };
  return cover(locked, unchanged(hold), [...shares, added]);
}

export interface GiftCardTender extends Pick<GiftCard, 'id' | 'code'> {
  readonly amount: number;
}

/** Takes `due` at the till for a sale that has no live hold to put a card on. Any card pays first. */
export function takeTendersAfterCard(
  locked: LockedShow,
  ledger: OpenLedger,
  caller: SignedIn,
  due: Parts,
  tendered: Tendered & { readonly giftCard: GiftCardTender | null },
): Refusal | null {
  const rest = tendered.giftCard ? payByCard(locked, ledger, due, tendered.giftCard) : due;
  return rest instanceof Refusal ? rest : takeTenders(ledger, caller, rest, tendered);
}

/** Returns what is left to pay. */
function payByCard(
  locked: LockedShow,
  ledger: OpenLedger,
  due: Parts,
  { id, code, amount }: GiftCardTender,
): Parts | Refusal {
  const balance = spendableBalance(locked, ledger.owner.holdId, { id, code });
  if (balance instanceof Refusal) return balance;
  if (amount > balance) return new Refusal('TOTAL_CHANGED');
  if (amount > due.amount) {
    return new Refusal('TENDERS_DO_NOT_ADD_UP', { tendered: amount, total: due.amount });
  }
  return spendGiftCards(ledger, { giftCards: [{ id, ending: endingOf(code), amount }] }, due);
}

/** Locks a card whose code was typed, and says what a sale can have of it, or why nothing. */
function spendableBalance(
  { locks }: LockedShow,
  holdId: string,
  { id, code }: Pick<GiftCard, 'id' | 'code'>,
): number | Refusal {
  const card = locks.take(giftCardLock(id));
  // The card may have been replaced since its code was looked up.
  if (card.key !== codeKey(code)) return new Refusal('CODE_UNKNOWN');
  if (card.isStopped) return new Refusal('CODE_NOT_VALID', { why: 'ended' });
  const balance = balanceFor(holdId, card);
  if (balance > 0) return balance;
  const giftCard = unspentOf(card) > 0 ? 'reserved' : 'empty';
  return new Refusal('CODE_USED_UP', { giftCard, ticketsLeft: 0, isForCustomer: false });
}

/** Takes a card off a hold, unless the hold has ended or the rest of it is already paid for. */
export function dropGiftCard(locked: LockedShow, hold: Hold, giftCardId: string): Decision<Hold> {
  if (hold.status !== 'ACTIVE' || awaitsCapture(locked, hold.id)) return unchanged(hold);
  const others = (hold.giftCards ?? []).filter(({ id }) => id !== giftCardId);
  return cover(locked, unchanged(hold), others);
}

/** After a decision that may have changed a hold's price, has its cards follow that up or down. */
export function followPrice(locked: LockedShow, decision: HoldDecision): HoldDecision {
  if (decision instanceof Refusal || !decision.result.giftCards) return decision;
  return cover(locked, decision, decision.result.giftCards);
}

/** Has each card in turn cover what it can. Only a card that is asked for more is locked. */
function cover(
  locked: LockedShow,
  decision: Decision<Hold>,
  cards: readonly GiftCardShare[],
): Decision<Hold> {
  const before = decision.result;
  let wanted = priceOf(before);
  const shares = cards.map((share) => {
    const amount = wanted <= share.amount ? wanted : Math.min(wanted, mostOf(share));
    wanted -= amount;
    return { ...share, amount };
  });
  function mostOf({ id, amount }: GiftCardShare): number {
    const card = locked.locks.take(giftCardLock(id));
    return card.isStopped ? amount : Math.max(amount, balanceFor(before.id, card));
  }
  if (areSame(shares, before.giftCards ?? [])) return decision;

  const hold = { ...before, giftCards: shares.length > 0 ? shares : null };
  const others = decision.events.filter(({ kind }) => kind !== 'hold');
  const events: WriterEvent[] = [{ showId: hold.showId, kind: 'hold', hold }, ...others];
  // A payment that was begun for another amount must not book the hold.
  if (!others.some(({ kind }) => kind === 'payment')) {
    events.push(...retirePayments(locked, hold.id, 'HOLD_CHANGED'));
  }
  return { result: hold, events };
}

function areSame(shares: readonly GiftCardShare[], others: readonly GiftCardShare[]): boolean {
  return (
    shares.length === others.length &&
    shares.every(({ id, amount }, i) => id === others[i]?.id && amount === others[i].amount)
  );
}
