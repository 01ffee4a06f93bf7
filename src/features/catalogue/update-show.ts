import type { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { Show } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { showCanceled } from '../../domain/show.ts';
import { editShows } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';
import { planOfEditedShow } from '../unreserved/plans.ts';
import { changeRules, timesOf, type ShowRow } from './build-show.ts';
import { unlessHallBusy } from './hall-busy.ts';
import { hallRetired } from './halls.ts';
import { pricesOf } from './price-lines.ts';
import { prepareMoves, showsWithSales, type Editor } from './reseat-shows.ts';
import { editedMeanwhile } from './revision.ts';
import { choosePrices, problemWith, startInThePast } from './show-checks.ts';
import { showChanges } from './show-input.ts';

type Changes = z.output<typeof showChanges>;

export async function updateShow(
  services: Services,
  caller: Caller,
  given: z.input<typeof showChanges>,
): Promise<Show | Refusal> {
  const actor = authorize(caller, 'manage');
  const changes = parseInput(showChanges, given);
  if (changes instanceof Refusal) return changes;
  const { showId } = changes;

  const edit = editShows(services, async (tx, lock, run) => {
    await lock([showId]);
    const now = services.clock.now();
    const before = await tx.show.findUnique({ where: { id: showId } });
    if (!before) return notFound('show');
    authorize(caller, 'manage', before.cinemaId);
    if (before.status === 'CANCELED') return showCanceled();
    const stale = editedMeanwhile(before, changes.expectedRevision);
    if (stale) return stale;

    const after = await withChanges(tx, before, changes, { now, run });
    if (after instanceof Refusal) return after;
    const problem = (await harmToSales(tx, before, after)) ?? (await problemWith(tx, after));
    if (problem) return problem;
    await prepareMoves(tx, [{ before, show: after }], { actor, now, run });
    return tx.show.update({ where: { id: showId }, data: after });
  });
  return unlessHallBusy(edit);
}

async function withChanges(
  tx: Transaction,
  show: Show,
  changes: Changes,
  { now, run }: Omit<Editor, 'actor'>,
): Promise<ShowRow | Refusal> {
  const { hallId = show.hallId, movieId = show.movieId, startsAt = show.startsAt } = changes;
  const hall = await tx.hall.findUnique({
    where: { id: hallId, cinemaId: show.cinemaId },
    include: { cinema: true },
  });
  if (!hall) return notFound('hallInCinema');
  const movie = await tx.movie.findUnique({ where: { id: movieId } });
  if (!movie) return notFound('movie');
  const isMoved = startsAt.getTime() !== show.startsAt.getTime();
  const tooLate = isMoved && startInThePast(startsAt, now);
  if (tooLate) return tooLate;
  const retired = (isMoved || hallId !== show.hallId) && hallRetired(hall);
  if (retired) return retired;

  const plan = await planOfEditedShow(tx, run, show, hall, changes);
  if (plan instanceof Refusal) return plan;
  const { planId } = plan;
  const isRepriced = changes.prices !== undefined || changes.priceListId !== undefined;
  const source = isRepriced ? changes : { prices: pricesOf(show) };
  const priceListId = isRepriced ? (changes.priceListId ?? null) : show.priceListId;
  const times = timesOf(startsAt, hall.cinema, movie);
  const prices = await choosePrices(tx, { cinemaId: show.cinemaId, planId, ...times }, source);
  if (prices instanceof Refusal) return prices;

  // Defaults fill in for a field that is left out, but not for null, which clears it.
  const {
    draft = show.status === 'DRAFT',
    salesOpenAt = show.salesOpenAt,
    reference = show.reference,
    attributes = show.attributes,
    language = show.language,
    subtitleLanguage = show.subtitleLanguage,
  } = changes;
  return {
    ...show,
    ...((isMoved || movieId !== show.movieId) && times),
    ...changeRules(show, changes.rules),
    visibility: changes.visibility ?? show.visibility,
    ...plan,
    ...{ hallId, movieId, prices, priceListId, status: draft ? 'DRAFT' : 'PUBLISHED' },
    ...{ salesOpenAt, reference, attributes, language, subtitleLanguage },
  };
}

/**
 * Refuses a new hall, film or kind of seating, or a return to draft, for a show with sales.
 */
async function harmToSales(tx: Transaction, before: Show, after: ShowRow): Promise<Refusal | null> {
  const change =
    (after.hallId !== before.hallId && 'hall') ||
    (after.movieId !== before.movieId && 'film') ||
    (after.seating !== before.seating && 'seating') ||
    (after.status === 'DRAFT' && before.status !== 'DRAFT' && 'draft');
  if (!change || (await showsWithSales(tx, [before.id])).size === 0) return null;
  return new Refusal('SHOW_HAS_SALES', { change });
}
