import type { Cinema, Movie, Show } from '../../db/generated/client.ts';
import { isId } from '../../domain/ids.ts';
import { faresOf, wholePrice } from '../../domain/prices.ts';
import { isVisibleTo } from '../../domain/show.ts';
import { findAvailableSeatCounts } from '../sales/availability.ts';
import type { Services } from '../services.ts';
import { priceTermsOf } from './price-lines.ts';

/** A show as it is advertised to the public. */
export interface Listing {
  readonly show: Show;
  readonly movie: Movie;
  readonly cinema: Cinema;
  /** The whole price of each ticket that is sold online. */
  readonly prices: readonly number[];
  readonly hasFreeSeats: boolean;
  readonly hasWheelchairSpaces: boolean;
}

/** Null for a draft, as for an unknown show. */
export async function findListing(services: Services, id: string): Promise<Listing | null> {
  if (!isId(id)) return null;
  const include = { movie: true, cinema: true };
  const show = await services.db.show.findUnique({ where: { id }, include });
  if (!show || !isVisibleTo(null, show)) return null;

  const { movie, cinema } = show;
  const terms = priceTermsOf(show, cinema, movie);
  const fares = terms.prices.flatMap(({ category }) => faresOf(terms, category, 'ONLINE'));
  const available = (await findAvailableSeatCounts(services, [id])).get(id);
  const spaces = await services.db.seat.count({
    where: { planId: show.planId, access: 'WHEELCHAIR' },
  });
  return {
    ...{ show, movie, cinema, prices: fares.map(wholePrice) },
    ...{ hasFreeSeats: Boolean(available), hasWheelchairSpaces: spaces > 0 },
  };
}
