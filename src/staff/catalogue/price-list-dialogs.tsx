import { type ReactNode, useState } from 'react';
import { newIdempotencyKey } from 'usher-react';
import { accepted, useAction } from '../api.ts';
import {
  type Channel,
  CreatePriceListDocument,
  DeletePriceListDocument,
  type PriceInput,
  type TariffFragment,
  UpdatePriceListDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Field } from '../ui/fields.tsx';
import { Form, numberOf, textOf } from '../ui/form.tsx';
import { Glyph } from '../ui/glyph.tsx';
import { minorUnitsOf, moneyInput } from '../ui/money-input.ts';

export const CHANNELS: Record<Channel, string> = {
  ONLINE: 'Online',
  TILL: 'Till',
  PARTNER: 'Partners',
};

/** What a line starts with. Its inputs keep what is typed. */
type Line = Partial<TariffFragment['priceLines'][number]> & { readonly key: number };

const FIRST_LINE = { category: 'Standard', ticketType: 'Adult' };

interface Props {
  readonly list: TariffFragment;
  readonly onClose: () => void;
}

export function PriceListDialog({
  list,
  onClose,
}: Partial<Props> & Pick<Props, 'onClose'>): ReactNode {
  const { cinema } = useStaff();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [lines, setLines] = useState<Line[]>(() =>
    (list?.priceLines ?? [FIRST_LINE]).map((line, key) => ({ ...line, key })),
  );

  const save = useAction(async (usher, values: FormData) => {
    const name = textOf(values, 'name') ?? '';
    const prices = lines.map((_, index) => priceOf(values, `prices[${index}]`, cinema.currency));
    if (list) {
      const input = { priceListId: list.id, name, prices };
      accepted(await usher.request(UpdatePriceListDocument, { input }));
    } else {
      const input = { cinemaId: cinema.id, name, prices, idempotencyKey };
      accepted(await usher.request(CreatePriceListDocument, { input }));
    }
    onClose();
  });

  function addLine(): void {
    const last = lines.at(-1);
    setLines([...lines, { key: (last?.key ?? 0) + 1, category: last?.category }]);
  }

  return (
    <Dialog title={list ? `Edit ${list.name}` : 'Add a price list'} wide onClose={onClose}>
      <Form action={save} submit="Save">
        <Field label="Name" name="name" defaultValue={list?.name} required />
        <div className="price-editor">
          {lines.map((line, index) => (
            <LineFields
              key={line.key}
              line={line}
              index={index}
              onRemove={() => setLines(lines.filter((other) => other !== line))}
            />
          ))}
        </div>
        <div className="row">
          <button type="button" className="button compact" onClick={addLine}>
            <Glyph name="plus" /> Add a price
          </button>
          <span className="small muted">
            The first ticket type of a seat category is its default.
          </span>
        </div>
      </Form>
    </Dialog>
  );
}

function LineFields({
  line,
  index,
  onRemove,
}: {
  line: Line;
  index: number;
  onRemove: () => void;
}): ReactNode {
  const { currency } = useStaff().cinema;
  const path = `prices[${index}]`;
  const [isFree, setIsFree] = useState(false);
  // Anyone would choose a free ticket over a paid one, so a new one starts at the till alone.
  const soldOn: readonly string[] =
    line.channels ?? (isFree && index > 0 ? ['TILL'] : Object.keys(CHANNELS));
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
      <div key={soldOn.join()} className="channels small">
        {Object.entries(CHANNELS).map(([code, name]) => (
          <Checkbox
            key={code}
            label={name}
            name={`${path}.channels`}
            value={code}
            defaultChecked={soldOn.includes(code)}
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

function priceOf(values: FormData, path: string, currency: string): PriceInput {
  return {
    category: textOf(values, `${path}.category`) ?? '',
    ticketType: textOf(values, `${path}.ticketType`) ?? '',
    amount: minorUnitsOf(numberOf(values, `${path}.amount`), currency),
    channels: values.getAll(`${path}.channels`) as Channel[],
    doorNote: textOf(values, `${path}.doorNote`),
  };
}

export function DeleteListDialog({ list, onClose }: Props): ReactNode {
  const remove = useAction(async (usher) => {
    accepted(await usher.request(DeletePriceListDocument, { input: { priceListId: list.id } }));
    onClose();
  });
  return (
    <Dialog title={`Delete ${list.name}?`} onClose={onClose}>
      <Form action={remove} submit="Delete the list" tone="danger">
        <p>Shows that were priced from it keep their prices.</p>
      </Form>
    </Dialog>
  );
}
