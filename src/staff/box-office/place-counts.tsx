import type { ReactNode } from 'react';
import type { Seat } from 'usher-react';
import { Field } from '../ui/fields.tsx';
import type { SeatChoice } from './use-seat-choice.ts';

interface Props {
  /** The places that may be chosen, in the order to take them. */
  readonly free: readonly Seat[];
  readonly choice: SeatChoice;
}

/** Stands in for the map where staff mark an unreserved show's places: they say how many. */
export function PlaceCounts({ free, choice: { chosen, replace } }: Props): ReactNode {
  const labelsOf = (areSpaces: boolean): string[] =>
    free.filter(({ access }) => (access === 'WHEELCHAIR') === areSpaces).map(({ label }) => label);
  const chosenOf = (areSpaces: boolean): string[] =>
    labelsOf(areSpaces).filter((label) => chosen.has(label));

  const field = (label: string, areSpaces: boolean): ReactNode => (
    <Field
      label={label}
      hint={`Up to ${labelsOf(areSpaces).length}.`}
      {...{ type: 'number', min: 0, placeholder: '0' }}
      value={chosenOf(areSpaces).length || ''}
      onChange={({ target }) => {
        const wanted = labelsOf(areSpaces).slice(0, Math.max(Number(target.value), 0));
        replace([...chosenOf(!areSpaces), ...wanted]);
      }}
    />
  );
  return (
    <div className="places stack">
      <p>Seating is unreserved, so say how many.</p>
      {field('Places', false)}
      {labelsOf(true).length > 0 && field('Wheelchair spaces', true)}
    </div>
  );
}

/** The highest numbers come first, because sales that go on meanwhile take the lowest. */
export function freePlaces(places: readonly Seat[], statuses: ReadonlyMap<string, string>): Seat[] {
  return places.filter(({ label }) => statuses.get(label) === 'AVAILABLE').reverse();
}
