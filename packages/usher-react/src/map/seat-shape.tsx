import type { ReactElement } from 'react';
import type { Seat } from '../seats/seat.ts';
import type { Place } from './layout.ts';

/** How a seat is drawn. Each differs from the others in shape as well as in colour. */
export type Look = 'available' | 'selected' | 'held' | 'taken';

const SYMBOLS = {
  selected: 'M-6-3l4 4.5 8-9',
  held: 'M-4.5-9h9l-9 12h9z',
  taken: 'M-4-7l8 8m0-8l-8 8',
  WHEELCHAIR: 'M-2-11a1 1 0 1 0 .01 0M-2-6v8h7l3 7h2M-2-2h6M-5.5-2a6.5 6.5 0 1 0 8 8.5',
  COMPANION: 'M0-10.5a3 3 0 1 0 .01 0M-6 4a6 5.5 0 0 1 12 0',
};

/** On the backrest, so that categories differ by more than colour. The first has none. */
const CATEGORY_MARKS = [
  undefined,
  'M0 8l6 6-6 6-6-6z',
  'M0 9a5 5 0 1 0 .01 0z',
  'M0 8l6.5 11h-13z',
  'M-4.5 9.5h9v9h-9z',
  'M0 20l6.5-11h-13z',
];

export const CATEGORY_STYLES = CATEGORY_MARKS.length;

interface SeatShapeProps {
  readonly look: Look;
  readonly categoryStyle?: number;
  readonly access?: Seat['access'];
  readonly number?: string;
  readonly joins?: Place['joins'];
}

/** A seat from above, facing up, around the origin. */
export function SeatShape(props: SeatShapeProps): ReactElement {
  const { look, categoryStyle = 0, access = 'STANDARD', number, joins = [0, 0] } = props;
  const isSpace = access === 'WHEELCHAIR';
  const kind = access === 'STANDARD' ? undefined : SYMBOLS[access];
  const symbol = look === 'available' ? kind : SYMBOLS[look];
  const mark = look === 'available' && CATEGORY_MARKS[categoryStyle];
  return (
    <>
      <path className="usher-seat-cushion" d={isSpace ? FLOOR_SPACE : cushion(joins)} />
      {!isSpace && <path className="usher-seat-frame" d={frame(joins)} />}
      {mark && (
        <path
          className="usher-seat-mark"
          d={mark}
          transform={isSpace ? 'translate(12 -27)' : undefined}
        />
      )}
      {symbol && <path className="usher-seat-symbol" d={symbol} />}
      {!symbol && number && (
        <text y={1.5} fontSize={number.length > 2 ? 30 / number.length : 14}>
          {number}
        </text>
      )}
    </>
  );
}

const FLOOR_SPACE = 'M-10-16h20q6 0 6 6v20q0 6-6 6h-20q-6 0-6-6v-20q0-6 6-6z';

function cushion([left, right]: Place['joins']): string {
  const leftSide = left ? `M0 10H${-left - 0.5}V-16` : 'M0 10H-8q-4 0-4-4V-10q0-6 6-6';
  const rightSide = right ? `H${right + 0.5}V10` : 'H6q6 0 6 6V6q0 4-4 4';
  return `${leftSide}${rightSide}z`;
}

/** The backrest, with an arm on each side that is not joined to the rest of a sofa. */
function frame([left, right]: Place['joins']): string {
  const leftSide = left ? `M${-left} 13.5` : 'M-15.5-3V6q0 7.5 7.5 7.5';
  const rightSide = right ? `H${right}` : 'H8q7.5 0 7.5-7.5V-3';
  return leftSide + rightSide;
}
