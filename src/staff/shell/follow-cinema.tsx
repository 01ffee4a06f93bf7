import { useEffect } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { useQuery } from '../../ui/queries.ts';
import { CinemaOfDocument } from '../generated/operations.ts';
import { useStaff } from './staff.ts';

/**
 * Chooses the cinema of the show, booking or hall that the page's address names. A link can lead to
 * another cinema's, and the page would otherwise use the wrong cinema's shows, prices and cards.
 */
export function FollowCinema(): null {
  const { cinema, cinemas, chooseCinema } = useStaff();
  const { showId, bookingId, hallId } = useParams();
  const [search] = useSearchParams();
  const id = showId ?? bookingId ?? hallId ?? search.get('show');
  const variables = id && cinemas.length > 1 ? { id } : null;
  const node = useQuery(CinemaOfDocument, variables, { refreshInterval: 0 }).data?.node;
  const owner = node && 'show' in node ? node.show : node;
  const ownId = owner && 'cinema' in owner ? owner.cinema.id : cinema.id;
  const mustChoose = ownId !== cinema.id && cinemas.some((other) => other.id === ownId);
  useEffect(() => {
    if (mustChoose) chooseCinema(ownId);
  }, [mustChoose, ownId, chooseCinema]);
  return null;
}
