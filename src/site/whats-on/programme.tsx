import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAllPages } from '../../ui/queries.ts';
import { ShowtimesDocument, type VenueFragment } from '../generated/operations.ts';
import { whatsOnPath } from '../paths.ts';
import { formatDay } from '../../ui/dates.ts';
import { Message } from '../../ui/message.tsx';
import { Pending } from '../frame/pending.tsx';
import { FilmCard } from './film-card.tsx';
import { useNextDay } from './use-next-day.ts';

interface Props {
  readonly cinema: VenueFragment;
  readonly day: string;
  readonly today: string;
}

/** One day's films, in the order of their first shows. */
export function Programme({ cinema, day, today }: Props): ReactNode {
  const variables = { cinemaId: cinema.id, date: day };
  const query = useAllPages(ShowtimesDocument, variables, (page) => page.shows.pageInfo);
  if (!query.data) return <Pending as="h2" query={query} />;

  const shows = query.data.flatMap((page) => page.shows.nodes);
  if (shows.length === 0) return <NothingOn cinema={cinema} day={day} today={today} />;

  const films = new Map(shows.map(({ movie }) => [movie.id, movie]));
  return (
    <div className="wrap page stack">
      <h2 aria-live="polite">{formatDay(day, cinema)}</h2>
      <div className="films">
        {[...films].map(([id, movie]) => (
          <FilmCard
            key={id}
            cinema={cinema}
            movie={movie}
            shows={shows.filter((show) => show.movie.id === id)}
          />
        ))}
      </div>
    </div>
  );
}

function NothingOn({ cinema, day, today }: Props): ReactNode {
  const later = useNextDay(cinema, day).day;
  const soonest = useNextDay(cinema, today).day;
  const other = later === null ? soonest : later;
  const link = other && (
    <Link className="button primary" href={whatsOnPath(cinema, other)}>
      See {formatDay(other, cinema)}
    </Link>
  );
  return (
    <Message as="h2" icon="calendar" title={`No shows on ${formatDay(day, cinema)}`} actions={link}>
      {later === null ? 'We haven’t announced anything this far ahead yet.' : 'There’s more soon.'}
    </Message>
  );
}
