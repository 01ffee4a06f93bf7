import type { Prisma } from '../../db/generated/client.ts';
import { addMinutes } from '../../domain/clock.ts';
import { LONGEST_SHOW_MINUTES } from './hall-busy.ts';

/** The bound on `startsAt` changes no answer. It lets the query use its index. */
export function notOver(now: Date): Prisma.ShowWhereInput {
  return { endsAt: { gt: now }, startsAt: { gt: addMinutes(now, -LONGEST_SHOW_MINUTES) } };
}

/** The shows that anybody finds without a filter. */
export function inProgramme(now: Date): Prisma.ShowWhereInput {
  return { isListed: true, status: 'PUBLISHED', ...notOver(now) };
}
