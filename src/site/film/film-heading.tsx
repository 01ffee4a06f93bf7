import type { ReactNode } from 'react';
import { FilmFacts, Poster } from '../../ui/film.ts';
import type { FilmInFullFragment } from '../generated/operations.ts';
import { useSiteMessages } from '../messages.ts';

export function FilmHeading({ movie }: { movie: FilmInFullFragment }): ReactNode {
  const messages = useSiteMessages();
  const credits = [
    { role: messages.directedBy, names: movie.directors },
    { role: messages.cast, names: movie.cast },
  ].filter(({ names }) => names.length > 0);
  return (
    <div className="film-heading lights-down">
      <div className="wrap">
        <Poster movie={movie} />
        <div className="stack">
          <h1>{movie.title}</h1>
          <FilmFacts movie={movie} tags={[]} />
        </div>
        <div className="film-details stack">
          {movie.synopsis && <p>{movie.synopsis}</p>}
          {credits.length > 0 && (
            <dl className="small">
              {credits.map(({ role, names }) => (
                <div key={role}>
                  <dt className="muted">{role}</dt> <dd>{names.join(', ')}</dd>
                </div>
              ))}
            </dl>
          )}
          {movie.trailerUrl && (
            <a className="button" href={movie.trailerUrl} target="_blank" rel="noreferrer">
              {messages.watchTrailer}
            </a>
          )}
        </div>
      </div>
    </div>
  );
}
