import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { UsherClient } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { accepted, useAction } from '../api.ts';
import type { BadFileFragment, FindingFragment, ProblemFragment } from '../generated/operations.ts';
import { count } from '../ui/count.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ProblemNotice } from '../ui/problem-notice.tsx';
import { Findings } from './findings.tsx';
import { type FileContent, readUpload } from './read-upload.ts';

interface Upload extends FileContent {
  readonly values: FormData;
  readonly dryRun: boolean;
  readonly expectedFingerprint?: string;
}

interface Checked<Report> {
  readonly upload: Upload;
  readonly report: Report;
  /** The report that Apply was pressed on, if it had gone out of date by then. */
  readonly outdated?: Report;
}

interface AnyReport {
  readonly fingerprint: string;
  readonly warnings: readonly FindingFragment[];
}

interface Props<Report> {
  readonly title: string;
  /** What the file should hold. */
  readonly hint: string;
  readonly send: (
    usher: UsherClient,
    upload: Upload,
  ) => Promise<{ result: Report | BadFileFragment | ProblemFragment }>;
  readonly preview: (report: Report, outdated?: Report) => ReactNode;
  /** Given the import's report, or nothing if the import was not applied. */
  readonly onDone: (applied?: Report) => void;
  readonly children: ReactNode;
}

/** A dry run first. Apply then does what that listed, or checks again and shows the difference. */
export function UploadDialog<Report extends AnyReport>(props: Props<Report>): ReactNode {
  const { title, hint, send, preview, onDone, children } = props;
  const [checked, setChecked] = useState<Checked<Report> | null>(null);
  const [badFile, setBadFile] = useState<BadFileFragment | null>(null);
  const editCount = useRef(0);
  const outcome = useRef<HTMLDivElement>(null);
  // On a phone the form fills the dialog, and Apply must not be all that is seen of the outcome.
  useEffect(() => {
    outcome.current?.scrollIntoView({ block: 'start' });
  }, [checked, badFile]);

  function reportIn(result: Report | BadFileFragment | ProblemFragment): Report | null {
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

  async function rehearse(
    usher: UsherClient,
    upload: Upload,
    edits: number,
    outdated?: Report,
  ): Promise<void> {
    const { result } = await send(usher, upload);
    if (edits !== editCount.current) return;
    const report = reportIn(result);
    if (report) setChecked({ upload, report, outdated });
  }

  const check = useAction(async (usher, values: FormData) => {
    forget();
    const edits = editCount.current;
    const content = await readUpload(values.get('file') as File);
    await rehearse(usher, { ...content, values, dryRun: true }, edits);
  });
  const apply = useAction(async (usher, { upload, report }: Checked<Report>) => {
    const edits = editCount.current;
    const expectedFingerprint = report.fingerprint;
    const { result } = await send(usher, { ...upload, dryRun: false, expectedFingerprint });
    if ('code' in result && result.code === 'EDITED_MEANWHILE') {
      await rehearse(usher, upload, edits, report);
      return;
    }
    const applied = reportIn(result);
    if (applied) onDone(applied);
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
        <div ref={outcome} className="stack">
          <Notice
            tone="danger"
            title={`The file has ${count(badFile.problemCount, 'problem')}. Nothing was changed.`}
          />
          <Findings label="Problem" findings={badFile.problems} />
        </div>
      )}
      {checked && (
        <div ref={outcome} className="stack">
          {checked.outdated && (
            <Notice tone="warning" title="Something has changed since the check">
              <p>This is what the file would do now.</p>
            </Notice>
          )}
          <Findings label="Warning" findings={checked.report.warnings} />
          {preview(checked.report, checked.outdated)}
          <ProblemNotice problem={apply.problem} />
          <div className="row apply">
            <button
              className="button primary"
              aria-disabled={apply.isBusy}
              onClick={() => apply.run(checked)}
            >
              Apply
            </button>
            <span className="small muted">Nothing has been changed yet.</span>
            {checked.report.warnings.length > 0 && (
              <span className="tag warning">See the warnings</span>
            )}
          </div>
        </div>
      )}
    </Dialog>
  );
}
