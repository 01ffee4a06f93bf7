import { memo, type ReactElement } from 'react';
import { useWording } from '../messages.ts';
import type { SeatStatus } from '../seats/seat.ts';
import { PITCH, type Place } from './layout.ts';
import { SeatShape, type Look } from './seat-shape.tsx';

interface SeatCellProps {
  readonly place: Place;
  readonly status: SeatStatus;
  readonly look: Look;
  readonly categoryStyle: number | undefined;
  readonly price: string | undefined;
  readonly isFlagged: boolean;
  readonly isTabStop: boolean;
}

/** Its props are plain values, so a change to one seat renders no other. */
export const SeatCell = memo(function SeatCell(props: SeatCellProps): ReactElement {
  const { place, status, look, categoryStyle, price, isFlagged, isTabStop } = props;
  const { seat, x, y, joins, tilt } = place;
  const { messages } = useWording();
  const details = [
    seat.category,
    seat.access === 'WHEELCHAIR' && messages.wheelchair,
    seat.access === 'COMPANION' && messages.companion,
    seat.group && messages.sofa,
    price,
    messages[look],
  ].filter((detail): detail is string => Boolean(detail));
  return (
    <g
      className="usher-seat"
      role="gridcell"
      aria-label={messages.seatName(seat, details)}
      aria-selected={look === 'selected'}
      tabIndex={isTabStop ? 0 : -1}
      data-seat={seat.label}
      data-status={status}
      data-look={look}
      data-category={categoryStyle}
      data-flagged={isFlagged || undefined}
    >
      <rect x={x - PITCH / 2} y={y - 21} width={PITCH} height={43} rx={9} />
      <SeatShape
        look={look}
        categoryStyle={categoryStyle}
        access={seat.access}
        number={seat.number}
        joins={joins}
        tilt={tilt}
        x={x}
        y={y}
      />
    </g>
  );
});

export function seatSelector(label: string): string {
  return `[data-seat="${CSS.escape(label)}"]`;
}
