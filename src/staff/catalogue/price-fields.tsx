import { type ReactNode, useState } from 'react';
import type { Channel } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Checkbox, Field } from '../ui/fields.tsx';
import { numberOf, textOf } from '../ui/form.tsx';
import { Glyph } from '../ui/glyph.tsx';
import { minorUnitsOf, moneyInput } from '../ui/money-input.ts';
import { CHANNELS, type PriceLine } from './price-words.ts';

/** What a line starts with. Its inputs keep what is typed. */
type Line = Partial<PriceLine> & { readonly key: number };

const ALL_CHANNELS = Object.keys(CHANNELS) as Channel[];

interface Props {
  /** The path of these prices in the API's input, which their fields are named after. */
  readonly name: string;
  readonly start: readonly Partial<PriceLine>[];
  readonly hint: string;
}

export function PriceFields({ name, start, hint }: Props): ReactNode {
  const [lines, setLines] = useState<Line[]>(() => start.map((line, key) => ({ ...line, key })));

  function addLine(): void {
    const last = lines.at(-1);
    setLines([...lines, { key: (last?.key ?? 0) + 1, category: last?.category }]);
  }

  return (
    <>
      <div className="price-editor">
        {lines.map((line, index) => (
          <LineFields
            key={line.key}
            line={line}
            path={`${name}[${index}]`}
            index={index}
            onRemove={() => setLines(lines.filter((other) => other !== line))}
          />
        ))}
      </div>
      <div className="row">
        <button type="button" className="button compact" onClick={addLine}>
          <Glyph name="plus" /> Add a price
        </button>
        <span className="small muted">{hint}</span>
      </div>
    </>
  );
}

function LineFields({
  line,
  path,
  index,
  onRemove,
}: {
  line: Line;
  path: string;
  index: number;
  onRemove: () => void;
}): ReactNode {
  const { currency } = useStaff().cinema;
  const [isFree, setIsFree] = useState(false);
  const [chosen, setChosen] = useState(line.channels);
  // Anyone would choose a free ticket over a paid one, so a new one starts at the till alone.
  const soldOn: readonly Channel[] =
    chosen ?? (isFree && path !== 'prices[0]' ? ['TILL'] : ALL_CHANNELS);
  return (
    <fieldset aria-label={`Line ${index + 1}`}>
      <Field
        label="Seat category"
        name={`${path}.category`}
        defaultValue={line.category}
        required
      />
      <Field
        label="Ticket type"
        name={`${path}.ticketType`}
        defaultValue={line.ticketType}
        required
      />
      <Field
        label={`Price (${currency})`}
        name={`${path}.amount`}
        {...moneyInput(currency, line.amount)}
        onChange={({ target }) => setIsFree(target.valueAsNumber === 0)}
        required
      />
      <Field
        label="Note for the door"
        name={`${path}.doorNote`}
        defaultValue={line.doorNote ?? ''}
      />
      <div className="channels small">
        {ALL_CHANNELS.map((code) => (
          <Checkbox
            key={code}
            label={CHANNELS[code]}
            name={`${path}.channels`}
            value={code}
            checked={soldOn.includes(code)}
            onChange={({ target }) =>
              setChosen(target.checked ? [...soldOn, code] : soldOn.filter((it) => it !== code))
            }
          />
        ))}
        <button
          type="button"
          className="button compact quiet"
          aria-label={`Remove line ${index + 1}`}
          onClick={onRemove}
        >
          <Glyph name="cross" />
        </button>
      </div>
    </fieldset>
  );
}

export function pricesIn(values: FormData, name: string, currency: string): PriceLine[] {
  const paths = [...values.keys()].flatMap((key) => /^(.+)\.amount$/.exec(key)?.[1] ?? []);
  return paths
    .filter((path) => path.startsWith(name))
    .map((path) => priceOf(values, path, currency));
}

function priceOf(values: FormData, path: string, currency: string): PriceLine {
  return {
    category: textOf(values, `${path}.category`) ?? '',
    ticketType: textOf(values, `${path}.ticketType`) ?? '',
    amount: minorUnitsOf(numberOf(values, `${path}.amount`), currency),
    channels: values.getAll(`${path}.channels`) as Channel[],
    doorNote: textOf(values, `${path}.doorNote`),
  };
}
