import { z } from 'zod';
import type { Database } from '../../db/database.ts';
import type { Cinema, Prisma } from '../../db/generated/client.ts';
import { boxAround, distanceKm, type Circle, type Point } from '../../domain/geography.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { anyId, idList, optional, searchKey } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { inProgramme } from './listed.ts';
import { circle, country, point } from './place-input.ts';
import { countryOfZone } from './time-zones.ts';

type Where = Prisma.CinemaWhereInput;

/** A cinema that was found near a point knows how far from it it is. */
export type FoundCinema = Cinema & { readonly distanceKm?: number };

const cinemaFilter = z.object({
  ids: optional(idList),
  city: optional(z.string()),
  country: optional(country),
  near: optional(circle),
  movieId: optional(anyId),
});

export async function listCinemas(
  services: Services,
  given: z.input<typeof cinemaFilter>,
): Promise<FoundCinema[] | InvalidInput> {
  const filter = parseInput(cinemaFilter, given);
  return filter instanceof InvalidInput ? filter : selectCinemas(services, filter);
}

/** By name or, near a point, nearest first. */
export async function selectCinemas(
  { db, clock }: Services,
  { ids, city, country, near, movieId }: z.output<typeof cinemaFilter>,
): Promise<FoundCinema[]> {
  const conditions = [
    ids ? { id: { in: ids } } : {},
    country ? await inCountry(db, country) : {},
    near ? inBoxAround(near) : {},
    movieId === undefined ? {} : { shows: { some: { movieId, ...inProgramme(clock.now()) } } },
  ];
  const found = await db.cinema.findMany({
    where: { AND: conditions },
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
  });
  const cinemas =
    city === undefined ? found : found.filter((one) => searchKey(one.city) === searchKey(city));
  if (!near) return cinemas;
  return cinemas
    .map((cinema) => ({ ...cinema, distanceKm: distanceTo(cinema, near) ?? Infinity }))
    .filter((cinema) => cinema.distanceKm <= near.withinKm)
    .sort((a, b) => a.distanceKm - b.distanceKm);
}

export function countryOf({ country, timeZone }: Cinema): string | null {
  return country ?? countryOfZone(timeZone) ?? null;
}

export function distanceFrom(cinema: Cinema, given: Point): number | null | InvalidInput {
  const input = parseInput(z.object({ from: point }), { from: given });
  return input instanceof InvalidInput ? input : distanceTo(cinema, input.from);
}

function distanceTo({ latitude, longitude }: Cinema, from: Point): number | null {
  return latitude === null || longitude === null ? null : distanceKm(from, { latitude, longitude });
}

/** `countryOf` as a condition. Zones have aliases, so it starts from the names that are in use. */
async function inCountry(db: Database, country: string): Promise<Where> {
  const inUse = await db.cinema.groupBy({ by: 'timeZone', where: { country: null } });
  const zones = inUse.map((row) => row.timeZone).filter((zone) => countryOfZone(zone) === country);
  return { OR: [{ country }, { country: null, timeZone: { in: zones } }] };
}

function inBoxAround(near: Circle): Where {
  const { latitudes, longitudes } = boxAround(near);
  return {
    latitude: { gte: latitudes[0], lte: latitudes[1] },
    OR: longitudes.map(([west, east]) => ({ longitude: { gte: west, lte: east } })),
  };
}
