import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Cinema, Hall, Movie, Show } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { newId } from '../../domain/ids.ts';
import { parseInput, wholeNumber } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { showCanceled } from '../../domain/show.ts';
import { anyId, flag } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { editShows } from '../writer/edit-shows.ts';
import { insertShows, timesOf, type ShowRow } from './build-show.ts';
import { CopyTarget } from './copy-target.ts';
import { unlessHallBusy } from './hall-busy.ts';
import { hallRetired } from './halls.ts';
import { startInThePast } from './show-checks.ts';

export const MAX_COPIES = 1000;

const copying = z.object({
  showIds: z
    .array(anyId)
    .min(1, 'must name at least one show')
    .max(MAX_COPIES, `must be at most ${MAX_COPIES}`),
  daysLater: wholeNumber(1, 366),
  draft: flag,
  dryRun: flag,
});
type Copying = z.output<typeof copying>;

type Original = Show & { cinema: Cinema; hall: Hall; movie: Movie };

export interface ShowCopy {
  readonly original: Show;
  readonly startsAt: Date;
  /** Null in a dry run, and for a show that is not copied. */
  readonly showId: string | null;
  readonly refusal: Refusal | null;
}

/** Copies each show that can be copied. A repeat finds the halls busy, and so adds nothing. */
export async function copyShows(
  services: Services,
  caller: Caller,
  given: z.input<typeof copying>,
): Promise<{ copies: ShowCopy[] } | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(copying, given);
  if (input instanceof Refusal) return input;

  const edit = editShows(services, async (tx, _lock, run) => {
    const now = services.clock.now();
    const originals = await tx.show.findMany({
      where: { id: { in: input.showIds } },
      include: { cinema: true, hall: true, movie: true },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    });
    for (const { cinemaId } of originals) authorize(caller, 'manage', cinemaId);
    if (originals.length < new Set(input.showIds).size) return notFound('show');

    const target = await CopyTarget.load(tx, originals, input.daysLater);
    const rows: ShowRow[] = [];
    const copies: ShowCopy[] = [];
    for (const original of originals) {
      const startsAt = later(original.startsAt, original.cinema, input);
      const copy = await copyOf(target, original, startsAt, input, now);
      const row = copy instanceof Refusal ? copy : (runsInto(rows, copy) ?? copy);
      if (row instanceof Refusal) {
        copies.push({ original, startsAt, showId: null, refusal: row });
      } else {
        rows.push(row);
        copies.push({ original, startsAt, showId: input.dryRun ? null : row.id, refusal: null });
      }
    }
    if (!input.dryRun) await insertShows(tx, rows, { actor, now, run });
    return { copies };
  });
  return unlessHallBusy(edit);
}

async function copyOf(
  target: CopyTarget,
  { cinema, hall, movie, ...show }: Original,
  startsAt: Date,
  input: Copying,
  now: Date,
): Promise<ShowRow | Refusal> {
  if (show.status === 'CANCELED') return showCanceled();
  const times = timesOf(startsAt, cinema, movie);
  if (times.localTime !== show.localTime) {
    return new InvalidInput('daysLater', `the clocks skip ${show.localTime} that night`);
  }
  const refusal = hallRetired(hall) ?? startInThePast(startsAt, now);
  if (refusal) return refusal;

  const seats = await target.planAndPrices(hall, show, times);
  if (seats instanceof Refusal) return seats;
  const copy: ShowRow = {
    ...show,
    ...times,
    ...seats,
    ...{ id: newId(), revision: 1, reference: null },
    status: input.draft ? 'DRAFT' : show.status,
    salesOpenAt: show.salesOpenAt && later(show.salesOpenAt, cinema, input),
  };
  return (await target.showInTheWay(copy)) ?? copy;
}

/** The same time on the cinema's wall clock, even across a change of the clocks. */
function later(time: Date, { timeZone }: Cinema, { daysLater }: Copying): Date {
  return DateTime.fromJSDate(time, { zone: timeZone }).plus({ days: daysLater }).toJSDate();
}

/** Copies can overlap though their originals do not, as when the cleaning time has grown. */
function runsInto(earlier: readonly ShowRow[], copy: ShowRow): Refusal | null {
  const other = earlier.find((row) => row.hallId === copy.hallId && row.hallFreeAt > copy.startsAt);
  return other
    ? new InvalidInput('showIds', `the copy at ${other.localTime} would still have the hall`)
    : null;
}
