import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import { onSnapshot } from '../../db/serializable.ts';
import { authorize, type Caller, type SignedIn } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { moveShow, type ShowMove } from '../../domain/moves/move-show.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import type { Seat } from '../../domain/seating/seat.ts';
import { showInTheWay, unlessHallBusy } from '../catalogue/hall-busy.ts';
import { moveDeadlines, type Editor } from '../catalogue/reseat-shows.ts';
import { expectedRevision } from '../catalogue/revision.ts';
import { anyId, flag, instant, optional } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { storePlaces } from '../unreserved/plans.ts';
import { editShows } from '../writer/edit-shows.ts';
import { planMove, type BorrowedPrices, type PlannedMove } from './plan-move.ts';
import { claimHallsAndMovies, leaveHall } from './sql/move-rows.ts';

export const MAX_MOVES = 100;
const DEADLINE_MS = 30_000;

const showMoves = z.object({
  moves: z
    .array(
      z.object({
        showId: anyId,
        hallId: anyId,
        startsAt: optional(instant),
        priceListId: optional(anyId),
        expectedRevision,
      }),
    )
    .min(1, 'must have at least one move')
    .max(MAX_MOVES, `must have at most ${MAX_MOVES} moves`),
  dryRun: flag,
  allowSplit: flag,
});
type Input = z.output<typeof showMoves>;

export interface MovedShow extends ShowMove {
  readonly showId: string;
  readonly borrowed: readonly BorrowedPrices[];
}

/** Moves shows, with their customers, to other halls or times: all of them, or none. */
export async function moveShows(
  services: Services,
  caller: Caller,
  given: z.input<typeof showMoves>,
): Promise<MovedShow[] | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(showMoves, given);
  if (input instanceof Refusal) return input;

  // It reads every sale of its shows, so at SERIALIZABLE other shows' sales would abort it.
  const edit = editShows(
    services,
    async (tx, lock, run) => {
      await lock(input.moves.map(({ showId }) => showId));
      const editor = { actor, run, now: services.clock.now() };
      const moves = await planMoves(tx, actor, input, editor.now);
      if (moves instanceof Refusal) return moves;
      return (await whyHallBusy(tx, moves)) ?? carryOut(tx, moves, input, editor);
    },
    DEADLINE_MS,
    onSnapshot,
  );
  return unlessHallBusy(edit);
}

async function planMoves(
  tx: Transaction,
  actor: SignedIn,
  { moves }: Input,
  now: Date,
): Promise<PlannedMove[] | Refusal> {
  const planned: PlannedMove[] = [];
  for (const [position, asked] of moves.entries()) {
    const before = await tx.show.findUnique({ where: { id: asked.showId } });
    if (!before) return notFound('show');
    authorize(actor, 'manage', before.cinemaId);
    const move = planned.some(({ show }) => show.id === before.id)
      ? new InvalidInput('showId', 'names a show that is moved already')
      : await planMove(tx, before, asked, now);
    if (move instanceof InvalidInput) {
      return new InvalidInput(`moves[${position}].${move.field}`, move.cause);
    }
    if (move instanceof Refusal) return move;
    planned.push(move);
  }
  return planned;
}

async function whyHallBusy(tx: Transaction, moves: PlannedMove[]): Promise<Refusal | null> {
  const shows = moves.map(({ show }) => show);
  for (const show of shows) {
    const refusal = await showInTheWay(tx, show, shows);
    if (refusal) return refusal;
  }
  return null;
}

async function carryOut(
  tx: Transaction,
  moves: PlannedMove[],
  input: Input,
  editor: Editor,
): Promise<MovedShow[] | Refusal> {
  const shows = moves.map(({ show }) => show);
  if (!input.dryRun) {
    await claimHallsAndMovies(tx, shows);
    const retimed = moves.filter(({ before, show }) => +before.startsAt !== +show.startsAt);
    await moveDeadlines(
      tx,
      retimed.map(({ show }) => show),
      editor,
    );
  }
  const seated: Seated[] = [];
  for (const move of moves) seated.push(await seat(move, input, editor));
  const report = seated.map(({ move, outcome }) => ({
    ...outcome,
    showId: move.show.id,
    borrowed: move.borrowed,
  }));
  if (input.dryRun) return report;
  const count = report.flatMap(({ unseated }) => unseated).length;
  if (count > 0) return new Refusal('DOES_NOT_FIT', { count });

  for (const { showId, setAsides } of report) await storeSetAsides(tx, showId, setAsides);
  const changed = seated.filter(
    (it) => it.places ?? !isDeepStrictEqual(it.move.before, it.move.show),
  );
  for (const { move } of changed) await leaveHall(tx, move.show);
  for (const { move, places } of changed) {
    const planId = places ? await storePlaces(tx, places) : move.show.planId;
    await tx.show.update({ where: { id: move.show.id }, data: { ...move.show, planId } });
  }
  return report;
}

async function storeSetAsides(
  tx: Transaction,
  showId: string,
  setAsides: ShowMove['setAsides'],
): Promise<void> {
  for (const { id, labels } of setAsides) {
    const where = { showId_id: { showId, id } };
    if (labels.length > 0) await tx.setAside.update({ where, data: { labels: [...labels] } });
    else await tx.setAside.delete({ where });
  }
}

interface Seated {
  readonly move: PlannedMove;
  readonly outcome: ShowMove;
  /** An unreserved show's new plan, unless it is the same as the old one. */
  readonly places: readonly Seat[] | null;
}

async function seat(
  move: PlannedMove,
  { dryRun, allowSplit }: Input,
  { actor, run }: Editor,
): Promise<Seated> {
  const [seated] = await run<Seated>([
    {
      ...{ showIds: [move.show.id], subject: 'show', actor, holdIds: 'live' },
      decide: (locked) => {
        const layout = move.layoutFor(locked);
        const { result, events } = moveShow(locked, { ...move, layout, allowSplit });
        const labels = [layout, locked.layout].map(({ seats }) => seats.map((it) => it.label));
        const isNew =
          move.show.seating === 'UNRESERVED' && !isDeepStrictEqual(labels[0], labels[1]);
        return {
          result: { move, outcome: result, places: isNew ? layout.seats : null },
          events: dryRun ? [] : events,
        };
      },
    },
  ]);
  if (!seated || seated instanceof Refusal) throw new Error(`Show ${move.show.id} is not locked`);
  return seated;
}
