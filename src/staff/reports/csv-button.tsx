import type { ReactNode } from 'react';
import { useAction } from '../api.ts';
import { download } from '../ui/download.ts';
import { ProblemNotice } from '../ui/problem-notice.tsx';

interface Props {
  readonly fileName: string;
  /** The first row is the heading. */
  readonly rows: (string | number)[][];
}

export function CsvButton({ fileName, rows }: Props): ReactNode {
  const save = useAction(async () => {
    const { stringify } = await import('csv-stringify/browser/esm/sync');
    // A title that begins with = stays text, and a negative amount stays a number.
    const text = stringify(rows, {
      bom: true,
      escape_formulas: true,
      cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
    });
    download(fileName, text, 'text/csv');
  });
  return (
    <>
      <button className="button" onClick={() => save.run()}>
        Download CSV
      </button>
      <ProblemNotice problem={save.problem} />
    </>
  );
}
