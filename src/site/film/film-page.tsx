import type { ReactNode } from 'react';
import { Showtimes } from 'usher-react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { Message } from '../../ui/message.tsx';
import { Pending } from '../../ui/pending.tsx';
import { useQuery } from '../../ui/queries.ts';
import { NotFound } from '../frame/not-found.tsx';
import { useCinemas } from '../frame/use-cinemas.ts';
import { usePage } from '../frame/use-page.ts';
import { FilmPageDocument } from '../generated/operations.ts';
import { useSiteMessages } from '../messages.ts';
import { filmPath } from '../paths.ts';
import { CinemaChoice } from '../whats-on/cinema-choice.tsx';
import { FilmHeading } from './film-heading.tsx';
import './film.css';

export function FilmPage({ movieId }: { movieId: string }): ReactNode {
  const messages = useSiteMessages();
  const query = useQuery(FilmPageDocument, { movieId });
  const { usual } = useCinemas();
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const date = search.get('date') ?? undefined;
  const { movie, cinemas = [] } = query.data ?? {};
  const wantedId = search.get('cinema') ?? usual?.id;
  const cinema = cinemas.find(({ id }) => id === wantedId) ?? cinemas[0];
  usePage(movie?.title, query.data && (cinema ?? usual));
  if (!query.data) return <Pending error={query.error} retry={query.mutate} />;
  if (!movie) return <NotFound what="page" />;

  if (!cinema) {
    const home = (
      <Link className="button primary" href="/">
        {messages.seeWhatsOn}
      </Link>
    );
    return (
      <>
        <FilmHeading movie={movie} />
        <Message as="h2" icon="calendar" title={messages.notShowing} actions={home}>
          {messages.notShowingHelp}
        </Message>
      </>
    );
  }
  return (
    <div className="film-page">
      <FilmHeading movie={movie} />
      <Showtimes
        cinemaId={cinema.id}
        movieId={movieId}
        date={date}
        onDateChange={(day) => navigate(filmPath(movie, cinema, day))}
        heading={
          cinemas.length > 1 && (
            <div className="row">
              <CinemaChoice
                cinemas={cinemas}
                chosen={cinema}
                onChoose={(other) => navigate(filmPath(movie, other, date))}
              />
            </div>
          )
        }
      />
    </div>
  );
}
