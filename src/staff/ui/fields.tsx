import { type ComponentProps, type ReactNode, use, useId } from 'react';
import { FormProblem } from './form.tsx';

interface Labels {
  readonly label: string;
  readonly hint?: string;
}

export function Field({ label, hint, ...input }: Labels & ComponentProps<'input'>): ReactNode {
  return (
    <Labelled label={label} hint={hint} name={input.name}>
      {(ties) => <input autoComplete="off" {...ties} {...input} />}
    </Labelled>
  );
}

/** With type="email", Chrome would rewrite müller.example as xn--mller-kva.example. */
export function EmailField(props: Omit<ComponentProps<typeof Field>, 'label'>): ReactNode {
  return (
    <Field label="Email" inputMode="email" autoCapitalize="none" spellCheck={false} {...props} />
  );
}

export function Select({ label, hint, ...select }: Labels & ComponentProps<'select'>): ReactNode {
  return (
    <Labelled label={label} hint={hint} name={select.name}>
      {(ties) => <select {...ties} {...select} />}
    </Labelled>
  );
}

export function TextArea({ label, hint, ...area }: Labels & ComponentProps<'textarea'>): ReactNode {
  return (
    <Labelled label={label} hint={hint} name={area.name}>
      {(ties) => <textarea rows={3} {...ties} {...area} />}
    </Labelled>
  );
}

export function Checkbox({
  label,
  ...input
}: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} />
      {label}
    </label>
  );
}

interface LabelledProps extends Labels {
  readonly name?: string;
  readonly children: (ties: object) => ReactNode;
}

function Labelled({ label, hint, name, children }: LabelledProps): ReactNode {
  const id = useId();
  const problem = use(FormProblem);
  const error = name && problem?.field === name ? sentence(problem.message) : undefined;
  const note = error ?? hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': note && `${id}-note` })}
      {note && (
        <p id={`${id}-note`} className={error ? 'small field-error' : 'small muted'}>
          {note}
        </p>
      )}
    </div>
  );
}

function sentence(cause: string): string {
  return cause.charAt(0).toUpperCase() + cause.slice(1);
}
