import type { ReactNode } from 'react';
import { FilmFacts } from '../film/film-facts.tsx';
import { Poster } from '../film/poster.tsx';
import { presentationOf } from '../film/presentation.ts';
import type { FilmFragment, ShowtimeFragment, VenueFragment } from '../generated/shop.ts';
import { dayAt, formatDay, formatTime } from '../ui/dates.ts';
import { Link } from '../ui/link.tsx';
import { type Messages, useRegion, useWording } from '../messages.ts';

const NEARLY_FULL_SHARE = 0.15;

export type RenderTitle = (movie: { readonly id: string; readonly title: string }) => ReactNode;

interface Props {
  readonly cinema: VenueFragment;
  readonly movie: FilmFragment;
  readonly shows: readonly ShowtimeFragment[];
  readonly renderTitle: RenderTitle | undefined;
}

export function FilmCard({ cinema, movie, shows, renderTitle }: Props): ReactNode {
  const wording = useWording();
  const tagsOf = (show: ShowtimeFragment): string[] => presentationOf(show, cinema.locale, wording);
  // Tags that all of the film's shows share are shown once, on the film.
  const shared = shows
    .map(tagsOf)
    .reduce((some, others) => some.filter((tag) => others.includes(tag)));
  return (
    <article className="usher-film usher-card">
      <Poster movie={movie} />
      <div className="usher-stack">
        <h3>{renderTitle?.(movie) ?? movie.title}</h3>
        <FilmFacts movie={movie} tags={shared} />
        {movie.synopsis && (
          <p className="usher-synopsis usher-small usher-muted">{movie.synopsis}</p>
        )}
      </div>
      <ul className="usher-times">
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
  const { messages } = useWording();
  const region = useRegion(cinema);
  const mark = markOf(show, messages);
  const day = dayAt(show.startsAt, cinema);
  const isAfterMidnight = day !== show.tradingDate;
  const when = isAfterMidnight
    ? [messages.earlyOn({ day: formatDay(day, region, { weekday: 'long' }) })]
    : [];
  return (
    <Link
      className="usher-showtime"
      data-sales={show.salesStatus}
      to={{ page: 'show', show: show }}
    >
      <span className="usher-unseen">{show.movie.title}, </span>
      <time dateTime={show.startsAt}>{formatTime(show.startsAt, region)}</time>{' '}
      <span className="usher-muted">{[...when, show.hall.name, ...tags].join(' · ')}</span>{' '}
      {mark && <strong>{mark}</strong>}
    </Link>
  );
}

function markOf(
  { salesStatus, availableSeatCount, seatCount }: ShowtimeFragment,
  messages: Messages,
): string | null {
  switch (salesStatus) {
    case 'ON_SALE':
      return availableSeatCount <= seatCount * NEARLY_FULL_SHARE ? messages.nearlyFull : null;
    case 'SOLD_OUT':
      return messages.showSoldOut;
    case 'NOT_YET_ON_SALE':
      return messages.onSaleSoon;
    default:
      return messages.bookingClosed;
  }
}
