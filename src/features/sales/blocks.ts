import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import { serializable } from '../../db/serializable.ts';
import { authorize, type Caller, type SignedIn } from '../../domain/caller.ts';
import { isId } from '../../domain/ids.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { setBlocks, type BlockReport } from '../../domain/sales/block-seats.ts';
import { findSeats } from '../../domain/sales/seat-checks.ts';
import { buildLayout } from '../../domain/seating/layout.ts';
import { insertRows } from '../common/sql/insert-rows.ts';
import type { Services } from '../services.ts';
import { someSeatLabels } from './fields.ts';

const unblockInput = z.object({
  showId: z.string().nullish(),
  hallId: z.string().nullish(),
  seats: someSeatLabels,
});
const blockInput = unblockInput.extend({ reason: text(500) });

interface Block {
  readonly actor: SignedIn;
  readonly seats: readonly string[];
  /** Null unblocks. */
  readonly reason: string | null;
}

export async function blockSeats(
  services: Services,
  caller: Caller,
  input: z.input<typeof blockInput>,
): Promise<BlockReport | Refusal> {
  const actor = authorize(caller, 'sell');
  const request = parseInput(blockInput, input);
  return request instanceof Refusal ? request : apply(services, { ...request, actor });
}

export async function unblockSeats(
  services: Services,
  caller: Caller,
  input: z.input<typeof unblockInput>,
): Promise<BlockReport | Refusal> {
  const actor = authorize(caller, 'sell');
  const request = parseInput(unblockInput, input);
  return request instanceof Refusal
    ? request
    : apply(services, { ...request, actor, reason: null });
}

async function apply(
  services: Services,
  { showId, hallId, ...block }: Block & z.output<typeof unblockInput>,
): Promise<BlockReport | Refusal> {
  if (showId && !hallId) return inShow(services, showId, block);
  if (hallId && !showId) return inHall(services, hallId, block);
  return new InvalidInput('showId', 'give either a showId or a hallId');
}

function inShow(
  { writer }: Services,
  showId: string,
  block: Block,
): Promise<BlockReport | Refusal> {
  return writer.submit({
    showIds: [showId],
    subject: 'show',
    actor: block.actor,
    decide: (locked) => {
      authorize(block.actor, 'sell', locked.show.cinemaId);
      const seats = findSeats(locked.layout, block.seats, 'seats');
      return seats instanceof Refusal ? seats : setBlocks([locked], block.seats, block.reason);
    },
  });
}

/**
 * Blocks seats in a whole hall. Its record is written first, so a show made meanwhile has the
 * block.
 */
async function inHall(
  { db, writer, clock }: Services,
  hallId: string,
  block: Block,
): Promise<BlockReport | Refusal> {
  const noted = await serializable(db, (tx) => noteInHall(tx, hallId, block, clock.now()));
  if (noted instanceof Refusal) return noted;
  const { labels, showIds } = noted;
  if (showIds.length === 0) return { labels, showCount: 0, occupied: [] };
  return writer.submit({
    showIds,
    subject: 'show',
    actor: block.actor,
    decide: (...shows) => setBlocks(shows, labels, block.reason),
  });
}

async function noteInHall(
  tx: Transaction,
  hallId: string,
  { actor, seats, reason }: Block,
  now: Date,
): Promise<{ labels: string[]; showIds: string[] } | Refusal> {
  if (!isId(hallId)) return notFound('hall');
  const hall = await tx.hall.findUnique({
    where: { id: hallId },
    include: {
      plan: { include: { seats: { orderBy: { index: 'asc' } } } },
      shows: { where: { endsAt: { gt: now }, status: { not: 'CANCELED' } }, select: { id: true } },
    },
  });
  if (!hall) return notFound('hall');
  authorize(actor, 'sell', hall.cinemaId);
  const layout = buildLayout(hall.plan.seats);
  const named = findSeats(layout, seats, 'seats');
  if (named instanceof Refusal) return named;

  const labels = [...new Set(named.flatMap((seat) => layout.groupOf(seat)))].map(
    (seat) => seat.label,
  );
  // This no-op write waits for any schedule import that has claimed the hall, to see its shows.
  await tx.hall.update({ where: { id: hallId }, data: { planId: hall.planId } });
  await tx.hallBlock.deleteMany({ where: { hallId, label: { in: labels } } });
  if (reason !== null) {
    const by = { actorId: actor.id, actorName: actor.name };
    const blocks = labels.map((label) => ({ hallId, label, reason, ...by }));
    await insertRows(tx, 'HallBlock', blocks);
  }
  return { labels, showIds: hall.shows.map((show) => show.id) };
}
