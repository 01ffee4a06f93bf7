import { unchanged, type Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { salesWindow } from '../show.ts';
import { availableSeatCount, type ShowState } from '../show-state.ts';
import type { Turn, WaitingRoom } from './room.ts';
import { claimsByCustomer, isHolding, isMisdated } from './turns.ts';

/** The weight of each finished turn in the running mean of turn lengths. */
const TURN_WEIGHT = 0.05;

/** What a node saw of the line, without the show's lock. */
export interface Round {
  /** The waiting room's revision before the line was read. If it has changed, the round is void. */
  readonly seenRevision: string;
  readonly revision: string;
  /** Customers with a turn whose place is gone from the line. */
  readonly gone: readonly string[];
  /** The head of the line, in order. */
  readonly next: readonly { readonly customerId: string; readonly number: number }[];
}

/** Whether turns may start. With no seat on sale, a turn would only cost a customer their place. */
export function isAdmitting(state: ShowState, now: Date): boolean {
  return salesWindow(state.show, 'ONLINE', now) === 'ON_SALE' && availableSeatCount(state, now) > 0;
}

/** Restarts misdated turns, ends those of customers who are gone, and admits the head of the line. */
export function admit(locked: LockedShow, round: Round): Decision<null> {
  const { waitingRoom: room, now } = locked;
  if (room?.revision !== round.seenRevision) return unchanged(null);
  const claimsOf = claimsByCustomer(locked);
  const turns = new Map(Object.entries(room.turns));
  const fromNow = { startedAtMs: now.getTime(), endsAtMs: now.getTime() + room.turnSeconds * 1000 };

  for (const [customerId, turn] of turns) {
    if (!isMisdated(turn, now)) continue;
    const endsAtMs = Math.min(turn.endsAtMs, fromNow.endsAtMs);
    turns.set(customerId, { ...turn, ...fromNow, endsAtMs });
  }

  let { meanTurnSeconds } = room;
  for (const customerId of round.gone) {
    const turn = turns.get(customerId);
    if (!turn || isHolding(claimsOf(customerId), now)) continue;
    turns.delete(customerId);
    meanTurnSeconds += TURN_WEIGHT * ((now.getTime() - turn.startedAtMs) / 1000 - meanTurnSeconds);
  }

  for (const { customerId, number } of isAdmitting(locked, now) ? round.next : []) {
    if (turns.size >= room.capacity) break;
    const booked = claimsOf(customerId).filter((claim) => !claim.expiresAt);
    turns.set(customerId, {
      placeNumber: number,
      ...fromNow,
      bookedHoldIds: [...new Set(booked.map((claim) => claim.holdId))],
    });
  }
  const { revision } = round;
  return store({ ...room, meanTurnSeconds, revision, turns: Object.fromEntries(turns) });
}

/** Makes a turn run out now. The next round frees its place, once the customer holds nothing. */
export function endTurn(locked: LockedShow, customerId: string, revision: string): Decision<null> {
  const { waitingRoom: room, now } = locked;
  const turn = room?.turns[customerId];
  if (!room || !turn || turn.endsAtMs <= now.getTime()) return unchanged(null);
  const ended: Turn = { ...turn, endsAtMs: now.getTime() };
  return store({ ...room, revision, turns: { ...room.turns, [customerId]: ended } });
}

function store(room: WaitingRoom): Decision<null> {
  return { result: null, events: [{ showId: room.showId, kind: 'waitingRoom', room }] };
}
