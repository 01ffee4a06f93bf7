import { type ReactNode, useState } from 'react';
import { addDays, isDay } from '../../ui/dates.ts';
import './figures.css';
import { Glyph } from './glyph.tsx';

interface Props {
  readonly day: string;
  readonly onChange: (day: string) => void;
}

export function DayStepper(props: Props & { by?: 'Day' | 'Week' }): ReactNode {
  const { day, onChange, by = 'Day' } = props;
  const step = (steps: number): void => onChange(addDays(day, by === 'Week' ? 7 * steps : steps));
  return (
    <div className="day-stepper">
      <button className="button" aria-label={`${by} before`} onClick={() => step(-1)}>
        <Glyph name="next" />
      </button>
      <DayInput label="Day" day={day} onChange={onChange} />
      <button className="button" aria-label={`${by} after`} onClick={() => step(1)}>
        <Glyph name="next" />
      </button>
    </div>
  );
}

/** A date input that reports only whole dates, never a half-typed one. */
export function DayInput({ label, day, onChange }: Props & { label: string }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      className="input day-input"
      type="date"
      aria-label={label}
      value={typed ?? day}
      onBlur={() => setTyped(null)}
      onChange={({ target: { value } }) => {
        setTyped(isDay(value) ? null : value);
        if (isDay(value)) onChange(value);
      }}
    />
  );
}
