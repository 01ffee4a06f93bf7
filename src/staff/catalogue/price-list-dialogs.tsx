import { type ReactNode, useState } from 'react';
import { newIdempotencyKey, useUsher } from 'usher-react';
import { accepted, useAction } from '../api.ts';
import {
  CreatePriceListDocument,
  DeletePriceListDocument,
  type TariffFragment,
  UpdatePriceListDocument,
  VenueDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { BandFields, bandsIn, type BandValues } from './band-fields.tsx';
import { PriceFields, pricesIn } from './price-fields.tsx';
import { bandName, type PriceLine, priceWords, warnUnlessSoldOnline } from './price-words.ts';
import { type Editor, useEditor, type Version } from './use-editor.ts';

const FIRST_LINE = { category: 'Standard', ticketType: 'Adult' };

interface Props {
  readonly list: TariffFragment;
  readonly onClose: () => void;
}

interface ListValues {
  readonly name: string;
  readonly prices: PriceLine[];
  readonly bands: BandValues[];
}

export function AddListDialog({ onClose }: Pick<Props, 'onClose'>): ReactNode {
  const { cinema } = useStaff();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const add = useAction(async (usher, values: FormData) => {
    const input = { ...checkedList(values, cinema.currency), cinemaId: cinema.id, idempotencyKey };
    accepted(await usher.request(CreatePriceListDocument, { input }));
    onClose();
  });
  return (
    <Dialog title="Add a price list" wide onClose={onClose}>
      <Form action={add} submit="Save">
        <ListFields prices={[FIRST_LINE]} bands={[]} />
      </Form>
    </Dialog>
  );
}

export function EditListDialog({ list, onClose }: Props): ReactNode {
  const { cinema } = useStaff();
  const editor = useListEditor(list);
  const save = useAction(async (usher, values: FormData) => {
    await editor.save(checkedList(values, cinema.currency), (changes, expectedRevision) =>
      usher.request(UpdatePriceListDocument, {
        input: { ...changes, priceListId: list.id, expectedRevision },
      }),
    );
    onClose();
  });
  return (
    <Dialog title={`Edit ${list.name}`} wide onClose={onClose}>
      <Form action={save} submit="Save">
        <ListFields key={editor.key} {...editor.start} />
      </Form>
    </Dialog>
  );
}

export function DeleteListDialog({ list, onClose }: Props): ReactNode {
  const editor = useListEditor(list);
  const remove = useAction(async (usher) => {
    await editor.save(editor.seen, (_, expectedRevision) =>
      usher.request(DeletePriceListDocument, { input: { priceListId: list.id, expectedRevision } }),
    );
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

function ListFields(start: {
  name?: string;
  prices: Partial<PriceLine>[];
  bands: BandValues[];
}): ReactNode {
  const { name, prices, bands } = start;
  return (
    <>
      <Field label="Name" name="name" defaultValue={name} required />
      <PriceFields
        name="prices"
        start={prices}
        hint="The first ticket type of a seat category is its default."
      />
      <BandFields start={bands} firstLine={prices[0] ?? FIRST_LINE} />
    </>
  );
}

function checkedList(values: FormData, currency: string): ListValues {
  const prices = pricesIn(values, 'prices', currency);
  warnUnlessSoldOnline(values, prices);
  return { name: textOf(values, 'name') ?? '', prices, bands: bandsIn(values, currency) };
}

function useListEditor(list: TariffFragment): Editor<ListValues> {
  const { cinema } = useStaff();
  const usher = useUsher();
  const versionOf = ({
    revision,
    name,
    priceLines,
    bands,
  }: TariffFragment): Version<ListValues> => ({
    revision,
    values: {
      name,
      prices: priceLines,
      bands: bands.map(({ priceLines: prices, ...times }) => ({ ...times, prices })),
    },
    words: {
      Name: name,
      ...priceWords(priceLines, cinema),
      ...Object.fromEntries(
        bands.map((band) => [
          bandName(band),
          Object.entries(priceWords(band.priceLines, cinema)).flat().join(' '),
        ]),
      ),
    },
  });
  async function load(): Promise<Version<ListValues> | undefined> {
    const venue = await usher.request(VenueDocument, { cinemaId: cinema.id });
    const current = venue.cinema?.priceLists?.find(({ id }) => id === list.id);
    return current && versionOf(current);
  }
  return useEditor({ opened: versionOf(list), load });
}
