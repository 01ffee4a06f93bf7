import type { ReactNode } from 'react';
import { formatMoney } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { type GiftCardReportFragment, ImportGiftCardsDocument } from '../generated/operations.ts';
import { UploadDialog } from '../import/upload-dialog.tsx';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';

export function BalancesUpload({ onClose }: { onClose: () => void }): ReactNode {
  const { id: cinemaId, locale } = useStaff().cinema;
  return (
    <UploadDialog<GiftCardReportFragment>
      title="Import gift card balances"
      hint="A CSV or .xlsx with the columns code and balance. The old codes go on working."
      send={(usher, { values: _, ...upload }) =>
        usher.request(ImportGiftCardsDocument, { input: { ...upload, cinemaId } })
      }
      preview={({ createdCount, unchangedCount, emptyCount, total }) => (
        <Notice
          title={`${count(createdCount, 'new card')} worth ${formatMoney(total, locale)}, ${unchangedCount} imported before and ${emptyCount} empty.`}
        />
      )}
      onDone={onClose}
    >
      {null}
    </UploadDialog>
  );
}
