import type { ReactNode } from 'react';
import type { VenueFragment } from '../generated/shop.ts';
import { formatDay } from '../ui/dates.ts';
import { Message } from '../ui/message.tsx';
import { Pending } from '../ui/pending.tsx';
import { useRegion, useWording } from '../messages.ts';
import { FilmCard, type RenderTitle } from './film-card.tsx';
import { useNextDay } from './use-next-day.ts';
import { type Listing, useShowtimes } from './use-showtimes.ts';
import { Link } from '../ui/link.tsx';

interface Props {
  readonly listing: Listing;
  readonly cinema: VenueFragment;
  readonly day: string;
  readonly today: string;
  readonly renderTitle: RenderTitle | undefined;
}

/** One day's films, in the order of their first shows. */
export function Programme(props: Props): ReactNode {
  const { listing, cinema, day } = props;
  const region = useRegion(cinema);
  const { data: shows, error, refresh } = useShowtimes({ ...listing, date: day });
  if (!shows) return <Pending as="h2" error={error} retry={refresh} />;
  if (shows.length === 0) return <NothingOn {...props} />;

  const films = new Map(shows.map(({ movie }) => [movie.id, movie]));
  return (
    <div className="usher-wrap usher-body usher-stack">
      <h2 aria-live="polite">{formatDay(day, region)}</h2>
      <div className="usher-films">
        {[...films].map(([id, movie]) => (
          <FilmCard
            key={id}
            cinema={cinema}
            movie={movie}
            renderTitle={props.renderTitle}
            shows={shows.filter((show) => show.movie.id === id)}
          />
        ))}
      </div>
    </div>
  );
}

function NothingOn({ listing, cinema, day, today }: Props): ReactNode {
  const { messages } = useWording();
  const region = useRegion(cinema);
  const later = useNextDay(listing, day).data;
  const soonest = useNextDay(listing, today).data;
  const other = later === null ? soonest : later;
  const link = other && (
    <Link className="usher-button usher-primary" to={{ page: 'showtimes', cinema, date: other }}>
      {messages.seeDay({ day: formatDay(other, region) })}
    </Link>
  );
  return (
    <Message
      as="h2"
      icon="calendar"
      title={messages.noShowsOn({ day: formatDay(day, region) })}
      actions={link}
    >
      {later === null ? messages.nothingAnnounced : messages.moreSoon}
    </Message>
  );
}
