import type { Cinema, Hall, Movie, Show } from '../../db/generated/client.ts';
import { isId } from '../../domain/ids.ts';
import { sharedStatement } from '../common/coalesce.ts';
import type { Services } from '../services.ts';

interface ShowInFull extends Show {
  readonly cinema: Cinema;
  readonly hall: Hall;
  readonly movie: Movie;
}

const showsInFull = sharedStatement((db, ids) =>
  db.show.findMany({
    where: { id: { in: ids } },
    include: { cinema: true, hall: true, movie: true },
  }),
);

/** What a payment page or a mail says of a show. */
export async function findShowInFull({ db }: Services, id: string): Promise<ShowInFull | null> {
  const shows = isId(id) ? await showsInFull(db, id) : [];
  return shows.find((show) => show.id === id) ?? null;
}
