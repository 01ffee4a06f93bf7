import type { ReactNode } from 'react';
import type { FilmFragment } from '../generated/shop.ts';

interface Props {
  readonly movie: FilmFragment;
  /** How the show is presented, such as 3D or subtitled. */
  readonly tags: readonly string[];
}

export function FilmFacts({ movie, tags }: Props): ReactNode {
  const details = [movie.year, movie.genres.join(', ')].filter(Boolean);
  return (
    <div className="usher-film-facts">
      <p className="usher-small usher-muted">
        {movie.certificate && (
          <span className="usher-certificate">
            <span className="usher-unseen">Rated </span>
            {movie.certificate}
          </span>
        )}{' '}
        {runtime(movie.runtimeMinutes)}
        {details.length > 0 && <span className="usher-film-details"> · {details.join(' · ')}</span>}
      </p>
      {tags.map((tag) => (
        <span key={tag} className="usher-chip">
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
