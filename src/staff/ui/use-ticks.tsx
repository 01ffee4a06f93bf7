import { useState } from 'react';
import { Checkbox } from './fields.tsx';
import type { Column } from './table.tsx';

interface Options<Row> {
  readonly idOf: (row: Row) => string;
  readonly labelOf: (row: Row) => string;
  /** Whether a row starts ticked. Null for one that can't be. */
  readonly startOf: (row: Row) => boolean | null;
}

interface Ticks<Row> {
  readonly ticked: Row[];
  readonly tickAll: (isTicked: boolean) => void;
  readonly column: (title: string) => Column<Row>;
}

/** A column of checkboxes, for choosing which rows of a table to act on. */
export function useTicks<Row>(rows: readonly Row[], options: Options<Row>): Ticks<Row> {
  const { idOf, labelOf, startOf } = options;
  const [chosen, setChosen] = useState<Partial<Record<string, boolean>>>({});
  const isTicked = (row: Row): boolean =>
    startOf(row) !== null && (chosen[idOf(row)] ?? startOf(row) === true);
  return {
    ticked: rows.filter(isTicked),
    tickAll: (isOn) => setChosen(Object.fromEntries(rows.map((row) => [idOf(row), isOn]))),
    column: (title) => ({
      title,
      cell: (row) => (
        <Checkbox
          label={labelOf(row)}
          checked={isTicked(row)}
          disabled={startOf(row) === null}
          onChange={({ target }) => setChosen({ ...chosen, [idOf(row)]: target.checked })}
        />
      ),
    }),
  };
}
