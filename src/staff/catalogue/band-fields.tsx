import { type ReactNode, useState } from 'react';
import { Problem } from '../api.ts';
import type { Weekday } from '../generated/operations.ts';
import { Checkbox, Field } from '../ui/fields.tsx';
import { textOf } from '../ui/form.tsx';
import { Glyph } from '../ui/glyph.tsx';
import { PriceFields, pricesIn } from './price-fields.tsx';
import { type Band, type PriceLine, WEEKDAY_NAMES } from './price-words.ts';

/** A band as the API takes it. */
export type BandValues = Omit<Band, 'priceLines'> & { readonly prices: PriceLine[] };

/** What a band starts with. Its inputs keep what is typed. */
type Start = Partial<BandValues> & { readonly key: number };

const MIDNIGHT = '00:00';

interface Props {
  readonly start: readonly BandValues[];
  /** The line that a new band begins with. */
  readonly firstLine: Partial<PriceLine>;
}

export function BandFields({ start, firstLine }: Props): ReactNode {
  const [bands, setBands] = useState<Start[]>(() => start.map((band, key) => ({ ...band, key })));
  return (
    <>
      {bands.map((band, index) => (
        <div
          key={band.key}
          className="price-band stack"
          role="group"
          aria-label={`Band ${index + 1}`}
        >
          <div className="row">
            <fieldset>
              <legend>Other prices on</legend>
              <div className="row">
                {Object.entries(WEEKDAY_NAMES).map(([day, name]) => (
                  <Checkbox
                    key={day}
                    label={name}
                    name={`bands[${index}].weekdays`}
                    value={day}
                    defaultChecked={band.weekdays?.includes(day as Weekday)}
                  />
                ))}
              </div>
            </fieldset>
            <TimeField label="From" name={`bands[${index}].from`} start={band.from} />
            <TimeField label="Before" name={`bands[${index}].before`} start={band.before} />
            <button
              type="button"
              className="button compact risky"
              aria-label={`Remove band ${index + 1}`}
              onClick={() => setBands(bands.filter((other) => other !== band))}
            >
              <Glyph name="cross" />
            </button>
          </div>
          <PriceFields
            name={`bands[${index}].prices`}
            start={
              band.prices ?? [{ category: firstLine.category, ticketType: firstLine.ticketType }]
            }
            hint="A ticket type that is not here costs what it usually does."
          />
        </div>
      ))}
      <div className="row">
        <button
          type="button"
          className="button compact"
          onClick={() => setBands([...bands, { key: (bands.at(-1)?.key ?? 0) + 1 }])}
        >
          <Glyph name="plus" /> Add prices by day and time
        </button>
        {bands.length > 1 && (
          <span className="small muted">The first that fits a show counts.</span>
        )}
      </div>
    </>
  );
}

function TimeField(props: { label: string; name: string; start?: string }): ReactNode {
  const { start, ...field } = props;
  return <Field {...field} type="time" defaultValue={start === MIDNIGHT ? '' : start} />;
}

export function bandsIn(values: FormData, currency: string): BandValues[] {
  const paths = [...values.keys()].flatMap((name) => /^(.+)\.before$/.exec(name)?.[1] ?? []);
  return paths.map((path) => {
    const weekdays = values.getAll(`${path}.weekdays`) as Weekday[];
    if (weekdays.length === 0) throw new Problem('Tick the days that the other prices are for.');
    return {
      weekdays,
      from: textOf(values, `${path}.from`) ?? MIDNIGHT,
      before: textOf(values, `${path}.before`) ?? MIDNIGHT,
      prices: pricesIn(values, `${path}.prices`, currency),
    };
  });
}
