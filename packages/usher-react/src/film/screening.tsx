import type { ReactNode } from 'react';
import type { ScreeningFragment } from '../generated/shop.ts';
import { formatDateTime } from '../ui/dates.ts';
import { Poster } from './poster.tsx';

interface Props {
  readonly show: ScreeningFragment;
  readonly children?: ReactNode;
}

/** What, when and where, in brief. */
export function Screening({ show, children }: Props): ReactNode {
  return (
    <div className="usher-screening">
      <Poster movie={show.movie} />
      <div className="usher-stack">
        <h2>{show.movie.title}</h2>
        <p>{formatDateTime(show.startsAt, show.cinema)}</p>
        <p className="usher-small usher-muted">
          {show.cinema.name} · {show.hall.name}
        </p>
        {children}
      </div>
    </div>
  );
}
