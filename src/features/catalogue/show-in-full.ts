import type { Cinema, Hall, Movie, Show } from '../../db/generated/client.ts';
import { sharedRead } from '../common/coalesce.ts';
import type { Services } from '../services.ts';

interface ShowInFull extends Show {
  readonly cinema: Cinema;
  readonly hall: Hall;
  readonly movie: Movie;
}

const showsInFull = sharedRead('id', (db, ids) =>
  db.show.findMany({
    where: { id: { in: ids } },
    include: { cinema: true, hall: true, movie: true },
  }),
);

/** What a payment page or a mail says of a show. */
export async function findShowInFull({ db }: Services, id: string): Promise<ShowInFull | null> {
  const [show] = await showsInFull(db, [id]);
  return show ?? null;
}
