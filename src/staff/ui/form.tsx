import { createContext, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Action, Problem } from '../api.ts';
import { ProblemNotice } from './problem-notice.tsx';
import { Warning, WarningNotice } from './warning.tsx';

export const FormProblem = createContext<Problem | null>(null);

interface Props {
  readonly action: Action<[FormData]>;
  /** The words on its button. */
  readonly submit: string;
  readonly tone?: 'primary' | 'danger' | 'plain';
  /** More buttons or text, shown after the submit button. */
  readonly beside?: ReactNode;
  readonly onChange?: (values: FormData) => void;
  readonly children: ReactNode;
}

/** A problem is shown under the field that it names, or else above the button. */
export function Form(props: Props): ReactNode {
  const { action, submit, tone = 'primary', beside, onChange, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const [isAtField, setIsAtField] = useState(false);

  useLayoutEffect(() => {
    const field = form.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    field?.focus();
    setIsAtField(Boolean(field));
  }, [action.problem]);

  return (
    <form
      ref={form}
      className="stack"
      data-busy={action.isBusy || undefined}
      onChange={(event) => onChange?.(new FormData(event.currentTarget))}
      onSubmit={(event) => {
        event.preventDefault();
        action.run(new FormData(event.currentTarget));
      }}
    >
      <FormProblem value={action.problem}>{children}</FormProblem>
      {action.problem instanceof Warning ? (
        <WarningNotice warning={action.problem} />
      ) : (
        !isAtField && <ProblemNotice problem={action.problem} />
      )}
      <div className="row form-buttons">
        <button className={`button ${tone}`} aria-disabled={action.isBusy}>
          {submit}
        </button>
        {beside}
      </div>
    </form>
  );
}

/** A field's trimmed text, or null if it is empty, which the API takes for "none". */
export function textOf(values: FormData, name: string): string | null {
  const value = values.get(name);
  return (typeof value === 'string' && value.trim()) || null;
}

export function numberOf(values: FormData, name: string): number | null {
  const text = textOf(values, name);
  return text === null ? null : Number(text);
}
