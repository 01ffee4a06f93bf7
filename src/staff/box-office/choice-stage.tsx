import type { ReactNode } from 'react';
import { SeatMap, type SeatMapProps, type SeatMapState } from 'usher-react';
import { freePlaces, PlaceCounts } from './place-counts.tsx';
import type { SeatChoice } from './use-seat-choice.ts';

interface Props extends Pick<SeatMapProps, 'flagged' | 'prices' | 'onSelect'> {
  readonly map: SeatMapState;
  readonly choice: SeatChoice;
}

/** Where staff mark a show's seats: on its map or, if seating is unreserved, by how many. */
export function ChoiceStage({
  map: { show, seats, statuses },
  choice,
  ...onMap
}: Props): ReactNode {
  return (
    <div className="stage card">
      {show?.seating === 'UNRESERVED' ? (
        <PlaceCounts free={freePlaces(seats, statuses)} choice={choice} />
      ) : (
        <SeatMap
          seats={seats}
          statuses={statuses}
          selected={choice.chosen}
          marksBlocks
          onSelect={choice.toggle}
          {...onMap}
        />
      )}
    </div>
  );
}
