import type { ReactElement } from 'react';
import type { Seat } from '../seats/seat.ts';
import type { Place } from './layout.ts';

/** How a seat is drawn. Each differs from the others in shape as well as in colour. */
export type Look = 'available' | 'selected' | 'held' | 'taken' | 'blocked';

// Every path is relative to the seat's middle. A transform on each seat would be simpler, but the
// browser then goes through thousands of them at each frame of a pan.
const SYMBOLS = {
  selected: 'm-6-3l4 4.5 8-9',
  held: 'm-4.5-9h9l-9 12h9z',
  taken: 'm-4-7l8 8m0-8l-8 8',
  blocked: 'm-6-3h12',
  WHEELCHAIR: 'm-2-11a1 1 0 1 0 .01 0m0 5v8h7l3 7h2m-12-11h6m-9.5 0a6.5 6.5 0 1 0 8 8.5',
  COMPANION: 'm0-10.5a3 3 0 1 0 .01 0m-6 14.5a6 5.5 0 0 1 12 0',
};

/** Marks on the backrest, so that categories differ by more than colour. The first has none. */
const CATEGORY_MARKS = [
  undefined,
  'm0 8l6 6-6 6-6-6z',
  'm0 9a5 5 0 1 0 .01 0z',
  'm0 8l6.5 11h-13z',
  'm-4.5 9.5h9v9h-9z',
  'm0 20l6.5-11h-13z',
];

export const CATEGORY_STYLES = CATEGORY_MARKS.length;

interface SeatShapeProps {
  readonly look: Look;
  readonly categoryStyle?: number;
  readonly access?: Seat['access'];
  readonly number?: string;
  readonly joins?: Place['joins'];
  readonly tilt?: number;
  readonly x?: number;
  readonly y?: number;
}

export function SeatShape(props: SeatShapeProps): ReactElement {
  const { look, categoryStyle = 0, access = 'STANDARD', number, joins = [0, 0] } = props;
  const { x = 0, y = 0, tilt } = props;
  const turn = tilt ? `rotate(${tilt} ${x} ${y})` : undefined;
  const middle = `M${x} ${y}`;
  const isSpace = access === 'WHEELCHAIR';
  const kind = access === 'STANDARD' ? undefined : SYMBOLS[access];
  const symbol = look === 'available' ? kind : SYMBOLS[look];
  const mark = look === 'available' && CATEGORY_MARKS[categoryStyle];
  return (
    <>
      <path
        className="usher-seat-cushion"
        transform={turn}
        d={middle + (isSpace ? FLOOR_SPACE : cushion(joins))}
      />
      {!isSpace && <path className="usher-seat-frame" transform={turn} d={middle + frame(joins)} />}
      {mark && (
        <path
          className="usher-seat-mark"
          transform={turn}
          d={middle + (isSpace ? TO_CORNER : '') + mark}
        />
      )}
      {symbol && <path className="usher-seat-symbol" d={middle + symbol} />}
      {!symbol && number && (
        <text x={x} y={y + 1.5} fontSize={number.length > 2 ? 30 / number.length : 14}>
          {number}
        </text>
      )}
    </>
  );
}

const TO_CORNER = 'm12-27';
const FLOOR_SPACE = 'm-10-16h20q6 0 6 6v20q0 6-6 6h-20q-6 0-6-6v-20q0-6 6-6z';

/** A joined side overlaps the next cushion a little, so that no seam shows. */
function cushion([left, right]: Place['joins']): string {
  const leftSide = left ? `h${-left - 0.5}v-26h${left + 0.5}` : 'h-8q-4 0-4-4v-16q0-6 6-6h6';
  const rightSide = right ? `h${right + 0.5}v26` : 'h6q6 0 6 6v16q0 4-4 4';
  return `m0 10${leftSide}${rightSide}z`;
}

/** The backrest, with an arm on each side that is not joined to the rest of a sofa. */
function frame([left, right]: Place['joins']): string {
  const leftSide = left ? `m${-left} 13.5h${left}` : 'm-15.5-3v9q0 7.5 7.5 7.5h8';
  const rightSide = right ? `h${right}` : 'h8q7.5 0 7.5-7.5v-9';
  return leftSide + rightSide;
}
