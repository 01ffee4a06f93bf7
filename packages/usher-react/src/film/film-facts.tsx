import type { ReactNode } from 'react';
import type { FilmFragment } from '../generated/shop.ts';
import { type Messages, useWording } from '../messages.ts';

interface Props {
  readonly movie: FilmFragment;
  /** How the show is presented, such as 3D or subtitled. */
  readonly tags: readonly string[];
}

export function FilmFacts({ movie, tags }: Props): ReactNode {
  const { messages } = useWording();
  const details = [movie.year, movie.genres.join(', ')].filter(Boolean);
  return (
    <div className="usher-film-facts">
      <p className="usher-small usher-muted">
        {movie.certificate && (
          <span className="usher-certificate">
            <span className="usher-unseen">{messages.ratingLabel} </span>
            {movie.certificate}
          </span>
        )}{' '}
        {runtime(movie.runtimeMinutes, messages)}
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

function runtime(total: number, messages: Messages): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return [
    hours && messages.runtimeHours({ hours }),
    minutes && messages.runtimeMinutes({ minutes }),
  ]
    .filter(Boolean)
    .join(' ');
}
