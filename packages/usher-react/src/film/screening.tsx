import type { ReactNode } from 'react';
import type { ScreeningFragment } from '../generated/shop.ts';
import { formatDateTime } from '../ui/dates.ts';
import { useRegion } from '../messages.ts';
import { Poster } from './poster.tsx';

interface Props {
  readonly show: ScreeningFragment;
  readonly children?: ReactNode;
}

/** What, when and where, in brief. */
export function Screening({ show, children }: Props): ReactNode {
  const region = useRegion(show.cinema);
  return (
    <div className="usher-screening">
      <Poster movie={show.movie} />
      <div className="usher-stack">
        <h2>{show.movie.title}</h2>
        <p>{formatDateTime(show.startsAt, region)}</p>
        <p className="usher-small usher-muted">
          {show.cinema.name} · {show.hall.name}
        </p>
        {children}
      </div>
    </div>
  );
}
