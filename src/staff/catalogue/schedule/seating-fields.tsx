import { type ReactNode, useState } from 'react';
import type { Seating } from '../../generated/operations.ts';
import { Field, Select } from '../../ui/fields.tsx';
import { numberOf, textOf } from '../../ui/form.tsx';

export interface SeatingValues {
  readonly seating: Seating;
  readonly capacity: number | null;
}

export function SeatingFields({ start }: { start: Partial<SeatingValues> }): ReactNode {
  const [seating, setSeating] = useState(start.seating ?? 'RESERVED');
  return (
    <div className="fields">
      <Select
        label="Seating"
        name="seating"
        value={seating}
        onChange={({ target }) => setSeating(target.value as Seating)}
      >
        <option value="RESERVED">Reserved seats</option>
        <option value="UNRESERVED">Unreserved</option>
      </Select>
      {seating === 'UNRESERVED' && (
        <Field
          label="Places"
          name="capacity"
          type="number"
          min={1}
          defaultValue={start.capacity ?? ''}
          hint="Empty for all of the hall’s."
        />
      )}
    </div>
  );
}

export function seatingIn(values: FormData): SeatingValues {
  return { seating: textOf(values, 'seating') as Seating, capacity: numberOf(values, 'capacity') };
}

export function seatingWords({ seating, capacity }: Partial<SeatingValues>): string {
  if (seating === 'RESERVED') return 'Reserved seats';
  return capacity ? `Unreserved, ${capacity} places` : 'Unreserved';
}
