import type { ReactNode } from 'react';
import { useHold, useSeatMap } from 'usher-react';
import { count } from '../ui/count.ts';

interface Props {
  readonly showId: string;
  readonly onSelect: (label: string) => void;
}

/** Stands in for the till's map of an unreserved show. */
export function Places({ showId, onSelect }: Props): ReactNode {
  const { seats, statuses } = useSeatMap(showId);
  const { selected } = useHold(showId);
  const free = seats.filter(
    ({ label }) => statuses.get(label) === 'AVAILABLE' && !selected.has(label),
  );
  const spaces = free.filter(({ access }) => access === 'WHEELCHAIR');
  const [space] = spaces;
  return (
    <div className="places stack">
      <p>
        Unreserved seating: <b>{count(free.length - spaces.length, 'place')} left</b>
      </p>
      {space && (
        <button className="button" onClick={() => onSelect(space.label)}>
          Add a wheelchair space ({spaces.length} left)
        </button>
      )}
    </div>
  );
}
