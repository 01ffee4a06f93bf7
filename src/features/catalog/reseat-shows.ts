import type { Transaction } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import type { Actor } from '../../domain/caller.ts';
import { groupBy } from '../../domain/collections.ts';

/** Who changes the seats of some locked shows, when, and why, for their history. */
export interface Reseating {
  readonly actor: Actor;
  readonly now: Date;
  readonly note: string;
}

type Entry = Omit<Prisma.HistoryEntryCreateManyInput, 'version'>;

/**
 * A hold that has run out counts until the sweep records it, a moment later. Until then a node with
 * a slow clock could still confirm it.
 */
export async function showsWithSales(tx: Transaction, showIds: string[]): Promise<Set<string>> {
  const taken = await tx.showSeat.groupBy({
    by: 'showId',
    where: { showId: { in: showIds }, holdId: { not: null } },
  });
  return new Set(taken.map((seat) => seat.showId));
}

/** For shows without sales: drops the blocks on all seats but the `kept` ones. */
export async function dropBlocks(
  tx: Transaction,
  showIds: string[],
  kept: string[],
  { actor, now, note }: Reseating,
): Promise<void> {
  const where = { showId: { in: showIds }, status: 'BLOCKED', label: { notIn: kept } } as const;
  const dropped = await tx.showSeat.findMany({ where });
  await tx.showSeat.deleteMany({ where });
  const entries = [...groupBy(dropped, (seat) => seat.showId)].map(([showId, seats]): Entry => ({
    showId,
    position: 0,
    at: now,
    action: 'UNBLOCKED',
    labels: seats.map((seat) => seat.label),
    actorId: actor.id,
    actorName: actor.name,
    note,
  }));
  await record(tx, entries);
}

/** For a show without sales that has moved: its new hall's blocks replace all that it had. */
export async function takeHallBlocks(
  tx: Transaction,
  showId: string,
  hallId: string,
  reseating: Reseating,
): Promise<void> {
  await dropBlocks(tx, [showId], [], reseating);
  const blocks = await tx.hallBlock.findMany({ where: { hallId }, orderBy: { label: 'asc' } });
  await tx.showSeat.createMany({
    data: blocks.map(({ label, reason }) => ({
      showId,
      label,
      status: 'BLOCKED',
      blockReason: reason,
    })),
  });
  const entries = blocks.map(({ label, reason, actorId, actorName }, index): Entry => ({
    showId,
    position: index + 1,
    at: reseating.now,
    action: 'BLOCKED',
    labels: [label],
    actorId,
    actorName,
    note: reason,
  }));
  await record(tx, entries);
}

/** Under the version that each show got when it was locked. */
async function record(tx: Transaction, entries: Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const entriesOf = groupBy(entries, (entry) => entry.showId);
  const locks = await tx.showVersion.findMany({ where: { showId: { in: [...entriesOf.keys()] } } });
  await tx.historyEntry.createMany({
    data: locks.flatMap(({ showId, version }) =>
      (entriesOf.get(showId) ?? []).map((entry) => ({ ...entry, version })),
    ),
  });
}
