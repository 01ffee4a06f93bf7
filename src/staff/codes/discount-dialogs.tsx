import { type ReactNode, useState } from 'react';
import { newIdempotencyKey, useUsher } from 'usher-react';
import { perform, useAction } from '../api.ts';
import { useEditor, type Version } from '../catalogue/use-editor.ts';
import {
  CreateDiscountDocument,
  DiscountByIdDocument,
  type SchemeFragment,
  UpdateDiscountDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { LIMIT_LABELS, LimitFields, type Limits, limitsIn } from './limit-fields.tsx';
import { OfferFields, offerIn } from './offer-fields.tsx';

export interface DiscountProps {
  readonly discount: SchemeFragment;
  readonly onClose: () => void;
}

interface Editable extends Partial<Limits> {
  readonly name: string;
  readonly isStopped: boolean;
}

export function AddDiscountDialog({ onClose }: Pick<DiscountProps, 'onClose'>): ReactNode {
  const { cinema } = useStaff();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const add = useAction(async (usher, values: FormData) => {
    await perform(usher, CreateDiscountDocument, {
      cinemaId: cinema.id,
      name: textOf(values, 'name'),
      code: textOf(values, 'code'),
      ...offerIn(values, cinema.currency),
      ...limitsIn(values, cinema.timeZone),
      idempotencyKey,
    });
    onClose();
  });
  return (
    <Dialog title="Add a discount" wide onClose={onClose}>
      <Form action={add} submit="Save">
        <div className="fields">
          <Field
            label="Code"
            name="code"
            hint="For anyone to use. Leave it empty for single-use codes or members."
          />
          <Field label="Name" name="name" hint="Only staff see it." />
        </div>
        <OfferFields />
        <LimitFields />
      </Form>
    </Dialog>
  );
}

export function EditDiscountDialog({ discount, onClose }: DiscountProps): ReactNode {
  const { timeZone } = useStaff().cinema;
  const usher = useUsher();
  const editor = useEditor({
    opened: versionOf(discount),
    load: async () => {
      const latest = await usher.request(DiscountByIdDocument, { id: discount.id });
      return latest.discount && versionOf(latest.discount);
    },
  });
  const save = useAction(async (_, values: FormData) => {
    const typed = {
      name: textOf(values, 'name') ?? '',
      isStopped: values.has('isStopped'),
      ...limitsIn(values, timeZone),
    };
    await editor.save(typed, (changes, expectedRevision) =>
      usher.request(UpdateDiscountDocument, {
        input: { ...changes, discountId: discount.id, expectedRevision },
      }),
    );
    onClose();
  });
  return (
    <Dialog title={`Edit ${discount.name}`} wide onClose={onClose}>
      <Form action={save} submit="Save">
        <div key={editor.key} className="stack">
          <Field label="Name" name="name" defaultValue={editor.start.name} required />
          <LimitFields start={editor.start} />
          <Checkbox
            label="Stop it. Customers who have used a code keep what it gave."
            name="isStopped"
            defaultChecked={editor.start.isStopped}
          />
        </div>
      </Form>
    </Dialog>
  );
}

function versionOf(discount: SchemeFragment): Version<Editable> {
  const { revision, name, isStopped } = discount;
  const limits = Object.entries(LIMIT_LABELS).map(([field, label]) => ({
    label,
    field,
    value: discount[field as keyof Limits],
  }));
  return {
    revision,
    values: {
      name,
      isStopped,
      ...Object.fromEntries(limits.map(({ field, value }) => [field, value])),
    },
    words: {
      Name: name,
      Stopped: isStopped ? 'yes' : 'no',
      ...Object.fromEntries(limits.map(({ label, value }) => [label, String(value ?? '')])),
    },
  };
}
