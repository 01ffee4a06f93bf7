import type { Transaction } from '../../db/database.ts';
import type { Show } from '../../db/generated/client.ts';
import { moveReservations } from '../../domain/box-office/move-reservations.ts';
import type { Actor } from '../../domain/caller.ts';
import { groupBy } from '../../domain/collections.ts';
import { newId } from '../../domain/ids.ts';
import {
  changeHall,
  changePlan,
  restOfGroups,
  takeHallBlocks,
  type HallBlock,
} from '../../domain/sales/hall-blocks.ts';
import { buildLayout } from '../../domain/seating/layout.ts';
import type { Seat } from '../../domain/seating/seat.ts';
import { insertRows } from '../common/sql/insert-rows.ts';
import type { Command } from '../writer/command.ts';
import type { RunCommands } from '../writer/edit-shows.ts';
import { seatsOfPlan } from './halls.ts';

/** Who is editing shows and when, with the function that runs writer commands inside the edit. */
export interface Editor {
  readonly actor: Actor;
  readonly now: Date;
  readonly run: RunCommands;
}

type Slot = Pick<Show, 'id' | 'hallId' | 'planId' | 'startsAt'>;

interface Move {
  readonly before: Slot;
  readonly show: Slot;
}

/**
 * The shows with held or booked seats. A hold that has run out counts until the sweep records its
 * end, since a node with a slow clock could still confirm it.
 */
export async function showsWithSales(tx: Transaction, showIds: string[]): Promise<Set<string>> {
  const taken = await tx.showSeat.groupBy({
    by: 'showId',
    where: { showId: { in: showIds }, holdId: { not: null } },
  });
  return new Set(taken.map((seat) => seat.showId));
}

/** Readies new shows for sale: each gets its version row, and the blocks that stand in its hall. */
export async function startShows(
  tx: Transaction,
  shows: readonly Pick<Show, 'id' | 'hallId'>[],
  { now, run }: Omit<Editor, 'actor'>,
): Promise<void> {
  const stamp = newId();
  const versions = shows.map(({ id }) => ({
    showId: id,
    version: 0,
    stamp,
    decidedAt: now,
    waitlistLength: 0,
  }));
  await insertRows(tx, 'ShowVersion', versions);
  const blocksOf = await blocksByHall(tx, shows);
  await run(
    shows.flatMap(({ id, hallId }) => {
      const blocks = blocksOf.get(hallId);
      return blocks ? onShow(id, null, (locked) => takeHallBlocks(locked, blocks)) : [];
    }),
  );
}

/**
 * Adapts reservations' deadlines and seat blocks to shows' new times and plans. Call it with the
 * shows locked, before their rows change.
 */
export async function prepareMoves(
  tx: Transaction,
  moves: readonly Move[],
  editor: Editor,
): Promise<void> {
  const retimed = moves.filter(({ before, show }) => +before.startsAt !== +show.startsAt);
  const replanned = moves.filter(
    ({ before, show }) => before.planId !== show.planId || before.hallId !== show.hallId,
  );
  await moveDeadlines(
    tx,
    retimed.map(({ show }) => show),
    editor,
  );
  if (replanned.length > 0) await changePlans(tx, replanned, editor);
}

export async function moveDeadlines(
  tx: Transaction,
  shows: readonly Slot[],
  { actor, run }: Editor,
): Promise<void> {
  if (shows.length === 0) return;
  const unpaid = await tx.booking.findMany({
    where: { showId: { in: shows.map(({ id }) => id) }, status: 'CONFIRMED', payBy: { not: null } },
    select: { showId: true, holdId: true },
  });
  const unpaidOf = groupBy(unpaid, (booking) => booking.showId);
  await run(
    shows.flatMap(({ id, startsAt }) => {
      const holdIds = unpaidOf.get(id)?.map((booking) => booking.holdId);
      const command = onShow(id, actor, (locked) => moveReservations(locked, startsAt));
      return holdIds ? { ...command, holdIds, isQuiet: true } : [];
    }),
  );
}

async function changePlans(
  tx: Transaction,
  moves: readonly Move[],
  { actor, run }: Editor,
): Promise<void> {
  const blocksOf = await blocksByHall(
    tx,
    moves.map(({ show }) => show),
  );
  for (const [planId, alike] of groupBy(moves, ({ show }) => show.planId)) {
    const layout = buildLayout(await seatsOfPlan(tx, planId));
    await run(
      alike.map(({ before, show: { id, hallId } }) => {
        const change = hallId === before.hallId ? changePlan : changeHall;
        return onShow(id, actor, (locked) => change(locked, layout, blocksOf.get(hallId) ?? []));
      }),
    );
  }
}

/**
 * Fits the blocks of a hall, and of its shows without sales, to new seats. Call it before the
 * shows' rows change.
 */
export async function refitBlocks(
  tx: Transaction,
  hallId: string,
  showIds: readonly string[],
  seats: readonly Seat[],
  { actor, run }: Editor,
): Promise<void> {
  const layout = buildLayout(seats);
  const labels = seats.map((seat) => seat.label);
  await tx.hallBlock.deleteMany({ where: { hallId, label: { notIn: labels } } });
  const standing = await tx.hallBlock.findMany({ where: { hallId } });
  await insertRows(tx, 'HallBlock', restOfGroups(layout, standing));
  await run(showIds.map((id) => onShow(id, actor, (it) => changePlan(it, layout, standing))));
}

async function blocksByHall(
  tx: Transaction,
  shows: readonly Pick<Show, 'hallId'>[],
): Promise<Map<string, HallBlock[]>> {
  const blocks = await tx.hallBlock.findMany({
    where: { hallId: { in: [...new Set(shows.map((show) => show.hallId))] } },
    orderBy: { label: 'asc' },
  });
  return groupBy(blocks, (block) => block.hallId);
}

function onShow(id: string, actor: Actor | null, decide: Command<null>['decide']): Command<null> {
  return { showIds: [id], subject: 'show', actor, decide };
}
