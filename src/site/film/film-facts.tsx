import type { ReactNode } from 'react';
import type { FilmFragment } from '../generated/operations.ts';
import './film.css';

interface Props {
  readonly movie: FilmFragment;
  /** How it is presented. */
  readonly tags: readonly string[];
}

export function FilmFacts({ movie, tags }: Props): ReactNode {
  const facts = [runtime(movie.runtimeMinutes), movie.year, movie.genres.join(', ')];
  return (
    <div className="film-facts">
      <p className="small muted">
        {movie.certificate && (
          <span className="certificate">
            <span className="visually-hidden">Rated </span>
            {movie.certificate}
          </span>
        )}{' '}
        {facts.filter(Boolean).join(' · ')}
      </p>
      {tags.map((tag) => (
        <span key={tag} className="tag">
          {tag}
        </span>
      ))}
    </div>
  );
}

function runtime(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours} hr`, rest && `${rest} min`].filter(Boolean).join(' ');
}
