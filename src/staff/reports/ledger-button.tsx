import type { ReactNode } from 'react';
import { formatDay } from '../../ui/dates.ts';
import { useAction } from '../api.ts';
import { LedgerCsvDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { download } from '../ui/download.ts';
import { ProblemNotice } from '../ui/problem-notice.tsx';

/** Without this mark, Excel reads UTF-8 as a Windows code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Downloads the ledger of the month that `date` is in. */
export function LedgerButton({ date }: { date: string }): ReactNode {
  const { cinema } = useStaff();
  const month = date.slice(0, 7);
  const save = useAction(async (usher) => {
    const { ledgerCsv } = await usher.request(LedgerCsvDocument, { cinemaId: cinema.id, month });
    download(`ledger-${month}.csv`, BYTE_ORDER_MARK + ledgerCsv, 'text/csv');
  });
  return (
    <>
      <button className="button" aria-disabled={save.isBusy} onClick={() => save.run()}>
        Ledger for {formatDay(date, cinema, { month: 'long' })}
      </button>
      <ProblemNotice problem={save.problem} />
    </>
  );
}
