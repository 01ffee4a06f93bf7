import type { Prisma } from '../../db/generated/client.ts';
import type { SignedIn } from '../../domain/caller.ts';
import { showIdOf } from '../../domain/ids.ts';

/** A filter on the keys of a per-show table, for ids that begin with their show's. */
export function inShowsOf(ids: readonly string[]): { showId: { in: string[] } } {
  return { showId: { in: [...new Set(ids.map(showIdOf))] } };
}

export function ofHolds(holdIds: string[]): Record<'showId' | 'holdId', { in: string[] }> {
  return { ...inShowsOf(holdIds), holdId: { in: holdIds } };
}

/** The shows of the cinemas that a key is limited to. */
export function inCinemasOf({ cinemaIds }: SignedIn): Prisma.ShowWhereInput {
  return cinemaIds ? { cinemaId: { in: [...cinemaIds] } } : {};
}

/** Escapes LIKE's wildcards in text, which Prisma would otherwise pass on as they are. */
export function literally(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}
