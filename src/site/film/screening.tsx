import type { ReactNode } from 'react';
import type { ScreeningFragment } from '../generated/operations.ts';
import { formatDateTime } from '../../ui/dates.ts';
import './film.css';
import { Poster } from './poster.tsx';

interface Props {
  readonly show: ScreeningFragment;
  readonly children?: ReactNode;
}

/** What, when and where, in brief. */
export function Screening({ show, children }: Props): ReactNode {
  return (
    <div className="screening">
      <Poster movie={show.movie} />
      <div className="stack">
        <h2>{show.movie.title}</h2>
        <p>{formatDateTime(show.startsAt, show.cinema)}</p>
        <p className="small muted">
          {show.cinema.name} · {show.hall.name}
        </p>
        {children}
      </div>
    </div>
  );
}
