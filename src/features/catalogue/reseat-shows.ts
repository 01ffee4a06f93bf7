import type { Transaction } from '../../db/database.ts';
import type { HallBlock, Prisma, Show } from '../../db/generated/client.ts';
import type { Actor } from '../../domain/caller.ts';
import { groupBy } from '../../domain/collections.ts';
import type { Reason } from '../../domain/reason.ts';
import type { Seat } from '../../domain/seating/layout.ts';
import { insertRows } from '../common/sql/insert-rows.ts';
import type { HistoryEntry } from '../sales/history-entry.ts';

/** Who changes the seats of some locked shows, and when, for their history. */
export interface Author {
  readonly actor: Actor;
  readonly now: Date;
}

type Block = Omit<HallBlock, 'hallId'>;
type Entry = Omit<Prisma.HistoryEntryCreateManyInput, 'version' | 'position'>;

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

/** For a show without sales that has moved: its new hall's blocks replace all that it had. */
export async function takeHallBlocks(
  tx: Transaction,
  showId: string,
  hallId: string,
  author: Author,
): Promise<void> {
  const dropped = await dropBlocks(tx, [showId], [], author, { code: 'HALL_CHANGED' });
  const blocks = await tx.hallBlock.findMany({ where: { hallId }, orderBy: { label: 'asc' } });
  const added = await addBlocks(
    tx,
    blocks.map((block) => ({ ...block, showId })),
    author,
  );
  await record(tx, [...dropped, ...added]);
}

/**
 * Fits the blocks of a hall, and of its shows without sales, to its new seats. `shows` are as they
 * were before, since one that lacked a seat then has not had the hall's block on it.
 */
export async function refitBlocks(
  tx: Transaction,
  hallId: string,
  shows: readonly Pick<Show, 'id' | 'planId'>[],
  seats: readonly Seat[],
  author: Author,
): Promise<void> {
  const labels = seats.map((seat) => seat.label);
  const showIds = shows.map((show) => show.id);
  const groups = [
    ...groupBy(
      seats.filter((seat) => seat.group !== null),
      (seat) => seat.group,
    ).values(),
  ];
  const by = { actorId: author.actor.id, actorName: author.actor.name };

  await tx.hallBlock.deleteMany({ where: { hallId, label: { notIn: labels } } });
  const standing = await tx.hallBlock.findMany({ where: { hallId } });
  const widened = restOfGroups(groups, standing).map((block) => ({ ...block, hallId }));
  await insertRows(tx, 'HallBlock', widened);

  const dropped = await dropBlocks(tx, showIds, labels, author, { code: 'SEAT_REMOVED' });
  const keptOf = groupBy(
    await tx.showSeat.findMany({ where: { showId: { in: showIds } } }),
    (seat) => seat.showId,
  );
  const known = await tx.seat.findMany({
    where: {
      planId: { in: [...new Set(shows.map((show) => show.planId))] },
      label: { in: standing.map((block) => block.label) },
    },
  });
  const had = new Set(known.map(({ planId, label }) => `${planId} ${label}`));
  const blocks = shows.flatMap(({ id: showId, planId }) => {
    const kept = (keptOf.get(showId) ?? []).map(({ label, blockReason }) => ({
      label,
      reason: blockReason ?? '',
      ...by,
    }));
    const missed = standing.filter(({ label }) => !had.has(`${planId} ${label}`));
    return [...missed, ...restOfGroups(groups, [...kept, ...missed])].map((block) => ({
      ...block,
      showId,
    }));
  });
  await record(tx, [...dropped, ...(await addBlocks(tx, blocks, author))]);
}

/** The blocks that make each blocked group whole, since half a sofa could never be sold. */
function restOfGroups(groups: readonly Seat[][], blocks: readonly Block[]): Block[] {
  if (blocks.length === 0) return [];
  const byLabel = new Map(blocks.map((block) => [block.label, block]));
  return groups.flatMap((group) => {
    const [block] = group.flatMap(({ label }) => byLabel.get(label) ?? []);
    return block
      ? group.flatMap(({ label }) => (byLabel.has(label) ? [] : { ...block, label }))
      : [];
  });
}

/** Drops the blocks on all seats but the `kept` ones. */
async function dropBlocks(
  tx: Transaction,
  showIds: string[],
  kept: string[],
  { actor, now }: Author,
  note: Reason,
): Promise<Entry[]> {
  const where = { showId: { in: showIds }, status: 'BLOCKED', label: { notIn: kept } } as const;
  const dropped = await tx.showSeat.findMany({ where });
  await tx.showSeat.deleteMany({ where });
  return [...groupBy(dropped, (seat) => seat.showId)].map(([showId, seats]) => ({
    showId,
    at: now,
    action: 'UNBLOCKED',
    labels: seats.map((seat) => seat.label),
    actorId: actor.id,
    actorName: actor.name,
    note,
  }));
}

async function addBlocks(
  tx: Transaction,
  blocks: readonly (Block & { readonly showId: string })[],
  { now }: Author,
): Promise<Entry[]> {
  const seats = blocks.map(({ showId, label, reason }) => ({
    showId,
    label,
    status: 'BLOCKED' as const,
    blockReason: reason,
  }));
  await insertRows(tx, 'ShowSeat', seats);
  return blocks.map(({ showId, label, reason, actorId, actorName }) => ({
    showId,
    at: now,
    action: 'BLOCKED',
    labels: [label],
    actorId,
    actorName,
    note: reason,
  }));
}

/** Under the version that each show got when it was locked. */
async function record(tx: Transaction, entries: Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const entriesOf = groupBy(entries, (entry) => entry.showId);
  const locks = await tx.showVersion.findMany({ where: { showId: { in: [...entriesOf.keys()] } } });
  const rows = locks.flatMap(({ showId, version }) =>
    (entriesOf.get(showId) ?? []).map((entry, position) => ({ ...entry, version, position })),
  );
  await insertRows(tx, 'HistoryEntry', rows);
}
