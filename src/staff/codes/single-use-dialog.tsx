import type { ReactNode } from 'react';
import { useState } from 'react';
import { newIdempotencyKey } from 'usher-react';
import { useQuery } from '../../ui/queries.ts';
import { perform, useAction } from '../api.ts';
import { AddSingleUseCodesDocument, SingleUseCodesDocument } from '../generated/operations.ts';
import { CsvButton } from '../reports/csv-button.tsx';
import { count } from '../ui/count.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, numberOf } from '../ui/form.tsx';
import type { DiscountProps } from './discount-dialogs.tsx';

export function SingleUseDialog({ discount, onClose }: DiscountProps): ReactNode {
  const { id, name } = discount;
  const codes = useQuery(SingleUseCodesDocument, { id }).data?.discount?.singleUseCodes ?? [];
  const [idempotencyKey, setKey] = useState(newIdempotencyKey);
  const make = useAction(async (usher, values: FormData) => {
    const input = { discountId: id, count: numberOf(values, 'count') ?? 0, idempotencyKey };
    await perform(usher, AddSingleUseCodesDocument, input);
    setKey(newIdempotencyKey());
  });
  const rows = codes.map(({ code, isUsed }) => [code, isUsed ? 'yes' : 'no']);
  const download = <CsvButton fileName={`${name} codes.csv`} rows={[['code', 'used'], ...rows]} />;
  return (
    <Dialog title={`Single-use codes for ${name}`} onClose={onClose}>
      <p role="status">
        It has {count(codes.length, 'code')}, with {codes.filter(({ isUsed }) => isUsed).length}{' '}
        used. Each is good for one order.
      </p>
      <Form action={make} submit="Make codes" beside={codes.length > 0 && download}>
        <Field
          key={idempotencyKey}
          label="How many more"
          name="count"
          type="number"
          min={1}
          required
        />
      </Form>
    </Dialog>
  );
}
