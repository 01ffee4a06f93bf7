import { type ReactNode, useState } from 'react';
import { TextArea } from '../ui/fields.tsx';
import './snippet.css';

/** The two lines that put `element` on a page, and a button that copies them. */
export function Snippet({ element }: { element: string }): ReactNode {
  const code = `<script async src="${location.origin}/embed.js"></script>\n${element}`;
  const [last, setLast] = useState<{ code: string; outcome: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setLast({ code, outcome: 'Copied.' });
    } catch {
      setLast({
        code,
        outcome: 'This browser won’t copy it for you. Select the code and copy it.',
      });
    }
  }

  return (
    <>
      <TextArea
        className="snippet"
        label="Code"
        value={code}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <div className="row">
        <button className="button primary" onClick={() => void copy()}>
          Copy the code
        </button>
        <span role="status">{last?.code === code && last.outcome}</span>
      </div>
    </>
  );
}
