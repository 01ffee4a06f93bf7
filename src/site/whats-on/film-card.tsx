import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { FilmFacts } from '../film/film-facts.tsx';
import { Poster } from '../film/poster.tsx';
import { presentationOf } from '../../ui/presentation.ts';
import type { FilmFragment, ShowtimeFragment, VenueFragment } from '../generated/operations.ts';
import { showPath } from '../paths.ts';
import { dayAt, formatDay, formatTime } from '../../ui/dates.ts';

const NEARLY_FULL_SHARE = 0.15;

interface Props {
  readonly cinema: VenueFragment;
  readonly movie: FilmFragment;
  readonly shows: readonly ShowtimeFragment[];
}

export function FilmCard({ cinema, movie, shows }: Props): ReactNode {
  const tagsOf = (show: ShowtimeFragment): string[] => presentationOf(show, cinema.locale);
  // Tags that all of the film's shows share are shown once, on the film.
  const shared = shows
    .map(tagsOf)
    .reduce((some, others) => some.filter((tag) => others.includes(tag)));
  return (
    <article className="film card">
      <Poster movie={movie} />
      <div className="stack">
        <h3>{movie.title}</h3>
        <FilmFacts movie={movie} tags={shared} />
        {movie.synopsis && <p className="synopsis small muted">{movie.synopsis}</p>}
      </div>
      <ul className="showtimes">
        {shows.map((show) => (
          <li key={show.id}>
            <Showtime
              show={show}
              cinema={cinema}
              tags={tagsOf(show).filter((tag) => !shared.includes(tag))}
            />
          </li>
        ))}
      </ul>
    </article>
  );
}

interface ShowtimeProps {
  readonly show: ShowtimeFragment;
  readonly cinema: VenueFragment;
  readonly tags: readonly string[];
}

/** A link even when it is sold out, since held seats come back. */
function Showtime({ show, cinema, tags }: ShowtimeProps): ReactNode {
  const mark = markOf(show);
  const day = dayAt(show.startsAt, cinema);
  const isAfterMidnight = day !== show.tradingDate;
  const when = isAfterMidnight ? [`Early on ${formatDay(day, cinema, { weekday: 'long' })}`] : [];
  return (
    <Link className="showtime" data-sales={show.salesStatus} href={showPath(show)}>
      <span className="visually-hidden">{show.movie.title}, </span>
      <time dateTime={show.startsAt}>{formatTime(show.startsAt, cinema)}</time>{' '}
      <span className="muted">{[...when, show.hall.name, ...tags].join(' · ')}</span>{' '}
      {mark && <strong>{mark}</strong>}
    </Link>
  );
}

function markOf({ salesStatus, availableSeatCount, seatCount }: ShowtimeFragment): string | null {
  switch (salesStatus) {
    case 'ON_SALE':
      return availableSeatCount <= seatCount * NEARLY_FULL_SHARE ? 'Nearly full' : null;
    case 'SOLD_OUT':
      return 'Sold out';
    case 'NOT_YET_ON_SALE':
      return 'On sale soon';
    default:
      return 'Booking closed';
  }
}
