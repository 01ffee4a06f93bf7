import { memo, type ReactElement } from 'react';
import { useWording } from '../messages.ts';
import type { SeatStatus } from '../seats/seat.ts';
import { PITCH, type Place } from './layout.ts';
import { SeatShape, type Look } from './seat-shape.tsx';
import { detailsOf, type SeatView, type Slot } from './seat-view.ts';

export interface SeatCellProps {
  readonly place: Place;
  readonly status: SeatStatus;
  readonly look: Look;
  readonly categoryStyle: number | undefined;
  readonly price: string | undefined;
  readonly isFlagged: boolean;
  readonly isTabStop: boolean;
  readonly renderSeat: Slot<SeatView> | undefined;
}

/** Its props are plain values, so a change to one seat renders no other. */
const SeatCell = memo(function SeatCell(props: SeatCellProps): ReactElement {
  const { place, status, look, categoryStyle, price, isFlagged, isTabStop, renderSeat } = props;
  const { seat, x, y, joins, tilt } = place;
  const { messages } = useWording();
  const view = { seat, status, look, price };
  const shape = { look, categoryStyle, access: seat.access, number: seat.number, joins };
  return (
    <g
      className="usher-seat"
      role="gridcell"
      aria-label={messages.seatName(seat, detailsOf(view, messages))}
      aria-selected={look === 'selected'}
      tabIndex={isTabStop ? 0 : -1}
      data-seat={seat.label}
      data-status={status}
      data-look={look}
      data-category={categoryStyle}
      data-flagged={isFlagged || undefined}
    >
      <rect x={x - PITCH / 2} y={y - 21} width={PITCH} height={43} rx={9} />
      {renderSeat ? (
        <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
          {renderSeat(view, <SeatShape {...shape} />)}
        </g>
      ) : (
        <SeatShape {...shape} tilt={tilt} x={x} y={y} />
      )}
    </g>
  );
});

/** Comparing a row's cells here costs far less than React's visit to each of them. */
export const SeatRow = memo(
  function SeatRow({ cells }: { cells: readonly SeatCellProps[] }): ReactElement {
    return (
      <g role="row">
        {cells.map((cell) => (
          <SeatCell key={cell.place.seat.label} {...cell} />
        ))}
      </g>
    );
  },
  ({ cells: before }, { cells }) =>
    cells.length === before.length && cells.every((cell, index) => isSame(cell, before[index])),
);

function isSame<Props extends object>(a: Props, b: Props | undefined): boolean {
  for (const name in a) if (a[name] !== b?.[name]) return false;
  return true;
}

export function seatSelector(label: string): string {
  return `[data-seat="${CSS.escape(label)}"]`;
}
