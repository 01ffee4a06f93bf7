import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Glyph } from './glyph.tsx';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: Props): ReactNode {
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it leaves the page gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);

  // Closing would not stop a request on its way, and would hide what became of it.
  const isBusy = (): boolean => Boolean(dialog.current?.querySelector('form[data-busy]'));

  return (
    <dialog
      ref={dialog}
      className={wide ? 'dialog card wide' : 'dialog card'}
      aria-labelledby={titleId}
      onCancel={(event) =>
        event.target === event.currentTarget && isBusy() && event.preventDefault()
      }
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className="stack">
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
      <button
        className="button quiet compact close"
        aria-label="Close"
        onClick={() => isBusy() || onClose()}
      >
        <Glyph name="cross" />
      </button>
    </dialog>
  );
}
