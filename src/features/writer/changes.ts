import type { ShowSeat } from '../../db/generated/client.ts';
import type { Caller } from '../../domain/caller.ts';
import { useOf, type DiscountUse } from '../../domain/codes/use.ts';
import { ofKind, owedOf } from '../../domain/payments/ledger.ts';
import { seatLabelled } from '../../domain/seating/layout.ts';
import { isSoldOut, type ShowState } from '../../domain/show-state.ts';
import type { HistoryEntry } from '../sales/history-entry.ts';
import type { Changes } from './sql/save-changes.ts';
import type { OpenShow, Recorded } from './open-show.ts';

/** The rows that a batch's events come to. A record that changed twice is written once. */
export function changesOf(shows: readonly OpenShow[]): Changes {
  const events = shows.flatMap((show) => show.recorded.map(({ event }) => event));
  const holds = latest(events.flatMap((event) => (event.kind === 'hold' ? event.hold : [])));
  const bookings = latest(
    events.flatMap((event) => (event.kind === 'booking' ? event.booking : [])),
  );
  return {
    seats: shows.flatMap(seatChanges),
    cancellations: shows.flatMap(({ recorded }) =>
      recorded.flatMap(({ event: { kind, showId }, actor }) =>
        kind === 'showCanceled' ? { showId, actorId: actor?.id, actorName: actor?.name } : [],
      ),
    ),
    soldOutChangedIds: shows.filter(changesSoldOut).map(({ show }) => show.id),
    history: shows.flatMap((show) => show.recorded.flatMap((item, i) => entryOf(show, item, i))),
    ledger: events.flatMap((event) => (event.kind === 'ledger' ? event.entry : [])),
    records: {
      ShowVersion: shows.map(({ show, version, stamp, decidedAt, waitlistLength }) => ({
        showId: show.id,
        version,
        stamp,
        decidedAt,
        waitlistLength,
      })),
      Hold: holds,
      Payment: latest(events.flatMap((event) => (event.kind === 'payment' ? event.payment : []))),
      RefundBalance: shows.flatMap(refundBalances),
      DiscountUse: shows.flatMap(discountUses),
      WaitingRoom: shows.flatMap(
        ({ waitingRoom, before }) => (waitingRoom !== before.waitingRoom && waitingRoom) || [],
      ),
      WaitlistEntry: latest(
        events.flatMap((event) => (event.kind === 'waitlistEntry' ? event.entry : [])),
      ),
      Booking: bookings.map(({ tickets: _, ...booking }) => booking),
      Ticket: bookings.flatMap((booking) => booking.tickets),
    },
  };
}

function latest<T extends { readonly id: string }>(records: readonly T[]): T[] {
  return [...new Map(records.map((record) => [record.id, record])).values()];
}

/**
 * Whether a partner may have read the opposite of what the batch leaves. A hold that ran out since
 * the last batch made the show read both ways, so it is compared at both times.
 */
function changesSoldOut(show: OpenShow): boolean {
  const { before, now } = show;
  if (show.show.status !== 'PUBLISHED') return false;
  return readersOf(show).some((reader) => {
    const isNow = isSoldOut(show, now, reader);
    return [before.decidedAt, now].some((at) => isSoldOut(before, at, reader) !== isNow);
  });
}

/** The public, and each partner for whom the show sells out apart, having seats set aside. */
function readersOf({ show }: OpenShow): Caller[] {
  const partners = show.setAsides.flatMap(({ partnerId: id, name }): Caller[] =>
    id === null ? [] : [{ id, name, role: 'PARTNER', cinemaIds: null }],
  );
  return [null, ...partners];
}

/** What is owed of each refund in the ledgers that the batch added to. */
function refundBalances({ recorded, ledgers }: OpenShow): object[] {
  const holdIds = recorded.flatMap(({ event }) =>
    event.kind === 'ledger' ? event.entry.holdId : [],
  );
  return [...new Set(holdIds)].flatMap((id) => {
    const ledger = ledgers.get(id) ?? [];
    return ofKind(ledger, 'REFUND_DUE').map((due) => {
      const { showId, holdId, position, cinemaId } = due;
      return { showId, holdId, position, cinemaId, owed: owedOf(ledger, due).amount };
    });
  });
}

/** The use that each changed sale now makes of its code, or last made of one that was removed. */
function discountUses({ recorded, holds, bookings }: OpenShow): DiscountUse[] {
  const uses = new Map<string, DiscountUse>();
  for (const { event } of recorded) {
    const removed = event.kind === 'codeRemoved' && useOf(event.from);
    if (removed) uses.set(removed.holdId, { ...removed, tickets: 0 });
    if (event.kind !== 'hold' && event.kind !== 'booking') continue;
    const hold = holds.get(event.kind === 'hold' ? event.hold.id : event.booking.holdId);
    const use = hold && useOf(hold, bookings.get(hold.id));
    if (use) uses.set(use.holdId, use);
  }
  return [...uses.values()];
}

function seatChanges(show: OpenShow): Changes['seats'] {
  const touched = show.recorded.flatMap(({ event }) => {
    if (event.kind === 'plan') return show.before.layout.seats;
    return 'seats' in event ? event.seats : [];
  });
  return [...new Set(touched.map((seat) => seat.label))].map((label) => ({
    before: rowOf(show.before, label),
    after: rowOf(show, label),
  }));
}

function rowOf({ show, layout, claims, blocks }: ShowState, label: string): ShowSeat | null {
  const index = seatLabelled(layout, label)?.index;
  if (index === undefined) return null;
  const claim = claims[index];
  const blockReason = blocks[index] ?? null;
  if (!claim && blockReason === null) return null;
  return {
    showId: show.id,
    label,
    status: claim ? (claim.expiresAt ? 'HELD' : 'BOOKED') : 'BLOCKED',
    holdId: claim?.holdId ?? null,
    customerId: claim?.customerId ?? null,
    expiresAt: claim?.expiresAt ?? null,
    blockReason,
  };
}

function entryOf(show: OpenShow, recorded: Recorded, position: number): HistoryEntry | [] {
  const { event, isQuiet } = recorded;
  if (isQuiet) return [];
  if (event.kind !== 'claim' && event.kind !== 'block' && event.kind !== 'door') return [];
  const actor = ('by' in event && event.by) || recorded.actor;
  const what: Pick<HistoryEntry, 'action' | 'holdId' | 'note'> =
    event.kind === 'block'
      ? {
          action: event.reason ? 'BLOCKED' : 'UNBLOCKED',
          holdId: null,
          note: event.reason ?? event.note ?? null,
        }
      : {
          action: event.action,
          holdId: event.holdId,
          note: ('note' in event && event.note) || null,
        };
  return {
    showId: event.showId,
    version: show.version,
    position,
    at: show.now,
    labels: event.kind === 'door' ? [event.label] : event.seats.map((seat) => seat.label),
    actorId: actor?.id ?? null,
    actorName: actor?.name ?? null,
    ...what,
  };
}
