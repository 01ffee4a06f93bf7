import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.tsx';
import { type DateOrder, ImportMembersDocument } from '../generated/operations.ts';
import type { MemberReportFragment } from '../generated/operations.ts';
import { OPTION_LABELS } from '../import/findings.tsx';
import { UploadDialog } from '../import/upload-dialog.tsx';
import { count } from '../ui/count.ts';
import { Checkbox, Select } from '../ui/fields.tsx';
import { textOf } from '../ui/form.tsx';
import type { DiscountProps } from './discount-dialogs.tsx';

export function MembersUpload({ discount, onClose }: DiscountProps): ReactNode {
  return (
    <UploadDialog<MemberReportFragment>
      title={`Upload members for ${discount.name}`}
      hint="A CSV or .xlsx with the columns membership number and end date. Each number becomes a code."
      send={(usher, { values, ...upload }) =>
        usher.request(ImportMembersDocument, {
          input: {
            ...upload,
            discountId: discount.id,
            dateOrder: textOf(values, 'dateOrder') as DateOrder | null,
            dropMissing: values.has('dropMissing'),
          },
        })
      }
      preview={({ createdCount, updatedCount, unchangedCount, droppedCount }) => (
        <Notice
          tone={droppedCount > 0 ? 'warning' : 'plain'}
          title={`${count(createdCount, 'new member')}, ${updatedCount} with a new end date, ${unchangedCount} unchanged and ${droppedCount} removed.`}
        />
      )}
      onDone={onClose}
    >
      <Select label={OPTION_LABELS.dateOrder} name="dateOrder">
        <option value="">The file’s other dates suggest</option>
        <option value="DAY_FIRST">1 February</option>
        <option value="MONTH_FIRST">2 January</option>
      </Select>
      <Checkbox label="Remove members that the file lacks" name="dropMissing" />
    </UploadDialog>
  );
}
