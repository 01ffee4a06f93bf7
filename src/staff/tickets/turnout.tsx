import { type ReactNode, useEffect, useState } from 'react';
import { useUsher } from 'usher-react';
import { formatTime } from '../../ui/dates.ts';
import {
  type DoorShowFragment,
  LiveTurnoutDocument,
  type TurnoutFragment,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';

/** How many of a show's tickets are in, as any door scans them. */
export function Turnout({ show }: { show: DoorShowFragment }): ReactNode {
  const { cinema } = useStaff();
  const usher = useUsher();
  // Null while there is no connection: a count that has stopped would look live.
  const [turnout, setTurnout] = useState<TurnoutFragment | null>(null);
  useEffect(() => {
    const lost = (): void => setTurnout(null);
    return usher.subscribe(
      LiveTurnoutDocument,
      { showId: show.id },
      { next: ({ attendance }) => setTurnout(attendance), interrupted: lost, error: lost },
    );
  }, [usher, show.id]);

  return (
    <li className="turnout">
      <span>
        <b>{show.movie.title}</b>
        <span className="small muted">
          {formatTime(show.startsAt, cinema)} · {show.hall.name}
        </span>
      </span>
      <span>
        <strong>{turnout?.checkedInCount ?? '–'}</strong> of {turnout?.ticketCount ?? '–'} in
      </span>
      <progress aria-hidden value={turnout?.checkedInCount ?? 0} max={turnout?.ticketCount} />
    </li>
  );
}
