import { type ComponentProps, type ReactNode, useId } from 'react';

interface Props extends ComponentProps<'input'> {
  readonly label: string;
  readonly hint?: string;
  /** Shown instead of the hint. */
  readonly error?: string;
}

export function Field({ label, hint, error, ...input }: Props): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="usher-field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-invalid={!!error} aria-describedby={note && `${id}-note`} {...input} />
      {note && (
        <p
          id={`${id}-note`}
          className={error ? 'usher-small usher-field-error' : 'usher-small usher-muted'}
        >
          {note}
        </p>
      )}
    </div>
  );
}
