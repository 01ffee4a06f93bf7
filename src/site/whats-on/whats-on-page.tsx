import type { ReactNode } from 'react';
import { Showtimes } from 'usher-react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { NotFound } from '../frame/not-found.tsx';
import { useCinemas } from '../frame/use-cinemas.ts';
import { usePage } from '../frame/use-page.ts';
import type { VenueFragment } from '../generated/operations.ts';
import { Message } from '../../ui/message.tsx';
import { Pending } from '../../ui/pending.tsx';
import { filmPath, whatsOnPath } from '../paths.ts';
import { useSiteMessages } from '../messages.ts';
import { CinemaChoice } from './cinema-choice.tsx';
import './whats-on.css';

export function WhatsOnPage({ cinemaId }: { cinemaId?: string }): ReactNode {
  const messages = useSiteMessages();
  const { query, usual } = useCinemas();
  if (!query.data) return <Pending error={query.error} retry={query.mutate} />;

  const { cinemas } = query.data;
  const cinema = cinemaId ? cinemas.find(({ id }) => id === cinemaId) : usual;
  if (cinema) return <WhatsOn cinema={cinema} cinemas={cinemas} />;
  if (cinemaId) return <NotFound what="cinema" />;
  return (
    <Message icon="film" title={messages.openingSoon}>
      {messages.openingSoonHelp}
    </Message>
  );
}

interface Props {
  readonly cinema: VenueFragment;
  readonly cinemas: readonly VenueFragment[];
}

function WhatsOn({ cinema, cinemas }: Props): ReactNode {
  const messages = useSiteMessages();
  usePage(messages.whatsOn, cinema);
  const [, navigate] = useLocation();
  const date = useSearchParams()[0].get('date') ?? undefined;
  return (
    <Showtimes
      cinemaId={cinema.id}
      date={date}
      onDateChange={(day) => navigate(whatsOnPath(cinema, day))}
      renderTitle={(movie) => (
        <Link className="film-link" href={filmPath(movie, cinema, date)}>
          {movie.title}
        </Link>
      )}
      heading={
        <div className="billboard row">
          <h1>{messages.whatsOn}</h1>
          {cinemas.length > 1 && (
            <CinemaChoice
              cinemas={cinemas}
              chosen={cinema}
              onChoose={(other) => navigate(whatsOnPath(other, date))}
            />
          )}
        </div>
      }
    />
  );
}
