import type { z } from 'zod';
import type { Show } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import type { Services } from '../services.ts';
import { planOfNewShow } from '../unreserved/plans.ts';
import { buildShow, insertShows, timesOf } from './build-show.ts';
import { createOnce } from '../common/create-once.ts';
import { unlessHallBusy } from './hall-busy.ts';
import { hallRetired } from './halls.ts';
import { choosePrices, problemWith, startInThePast } from './show-checks.ts';
import { newShow } from './show-input.ts';

export async function createShow(
  services: Services,
  caller: Caller,
  given: z.input<typeof newShow>,
): Promise<Show | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(newShow, given);
  if (input instanceof Refusal) return input;

  const creation = createOnce<Show>(services, actor, {
    thing: 'show',
    input,
    find: (tx, id) => tx.show.findUnique({ where: { id } }),
    create: async (tx, id, run) => {
      const now = services.clock.now();
      const hall = await tx.hall.findUnique({
        where: { id: input.hallId },
        include: { cinema: true },
      });
      if (!hall) return notFound('hall');
      authorize(caller, 'manage', hall.cinemaId);
      const retired = hallRetired(hall);
      if (retired) return retired;
      const movie = await tx.movie.findUnique({ where: { id: input.movieId } });
      if (!movie) return notFound('movie');
      const times = timesOf(input.startsAt, hall.cinema, movie);
      const plan = await planOfNewShow(tx, hall, input);
      if (plan instanceof Refusal) return plan;
      const prices = await choosePrices(tx, { ...hall, ...plan, ...times }, input);
      if (prices instanceof Refusal) return prices;

      const show = buildShow({ ...input, id, cinema: hall.cinema, hall, movie, plan, prices });
      const problem = startInThePast(show.startsAt, now) ?? (await problemWith(tx, show));
      if (problem) return problem;
      await insertShows(tx, [show], { actor, now, run });
      return tx.show.findUniqueOrThrow({ where: { id } });
    },
  });
  return unlessHallBusy(creation);
}
