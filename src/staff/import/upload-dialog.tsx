import { type ReactNode, useRef, useState } from 'react';
import type { UsherClient } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { accepted, Problem, useAction } from '../api.ts';
import type { BadFileFragment, FindingFragment, ProblemFragment } from '../generated/operations.ts';
import { count } from '../ui/count.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ProblemNotice } from '../ui/problem-notice.tsx';
import { Table } from '../ui/table.tsx';

interface Upload {
  readonly values: FormData;
  readonly file: string;
  readonly dryRun: boolean;
}

interface Props<Report> {
  readonly title: string;
  /** What the file should hold. */
  readonly hint: string;
  readonly send: (
    usher: UsherClient,
    upload: Upload,
  ) => Promise<{ result: Report | BadFileFragment | ProblemFragment }>;
  readonly preview: (report: Report) => ReactNode;
  /** Without a report if nothing was applied. */
  readonly onDone: (applied?: Report) => void;
  readonly children: ReactNode;
}

/** A dry run first. What is then applied is the very text and choices that were shown. */
export function UploadDialog<Report extends object>(props: Props<Report>): ReactNode {
  const { title, hint, send, preview, onDone, children } = props;
  const [checked, setChecked] = useState<{ upload: Upload; report: Report } | null>(null);
  const [badFile, setBadFile] = useState<BadFileFragment | null>(null);
  const editCount = useRef(0);

  async function attempt(usher: UsherClient, upload: Upload): Promise<Report | null> {
    const { result } = await send(usher, upload);
    if (!('problems' in result)) return accepted({ result });
    setChecked(null);
    setBadFile(result);
    return null;
  }

  function forget(): void {
    editCount.current++;
    setChecked(null);
    setBadFile(null);
  }

  const check = useAction(async (usher, values: FormData) => {
    forget();
    const edits = editCount.current;
    // A browser will not read a file that was saved again after it was chosen.
    const file = await (values.get('file') as File).text().catch(() => {
      throw new Problem('The file has changed or moved. Choose it again.', 'file');
    });
    const upload = { values, file, dryRun: true };
    const report = await attempt(usher, upload);
    if (report && edits === editCount.current) setChecked({ upload, report });
  });
  const apply = useAction(async (usher, upload: Upload) => {
    const report = await attempt(usher, { ...upload, dryRun: false });
    if (report) onDone(report);
  });

  return (
    <Dialog title={title} wide onClose={onDone}>
      <Form
        action={check}
        submit="Check the file"
        tone={checked ? 'plain' : 'primary'}
        onChange={forget}
      >
        <Field label="File" name="file" type="file" hint={hint} required />
        {children}
      </Form>
      {badFile && (
        <>
          <Notice
            tone="danger"
            title={`The file has ${count(badFile.problemCount, 'problem')}. Nothing was changed.`}
          />
          <Findings label="Problem" findings={badFile.problems} />
        </>
      )}
      {checked && (
        <>
          {preview(checked.report)}
          <ProblemNotice problem={apply.problem} />
          <div className="row apply">
            <button
              className="button primary"
              aria-disabled={apply.isBusy}
              onClick={() => apply.run(checked.upload)}
            >
              Apply
            </button>
            <span className="small muted">Nothing has been changed yet.</span>
          </div>
        </>
      )}
    </Dialog>
  );
}

export function Findings(props: {
  label: string;
  findings: readonly FindingFragment[];
}): ReactNode {
  return (
    <Table
      label={`${props.label}s`}
      rows={props.findings}
      keyOf={(_, index) => index}
      columns={[
        { title: 'Line', cell: ({ line }) => line ?? '–' },
        { title: props.label, cell: ({ message }) => message },
      ]}
    />
  );
}
