import { type ReactNode, useEffect, useRef } from 'react';
import { Notice } from '../../ui/notice.tsx';
import { Problem } from '../api.ts';

/** Something to know before a form is sent again. Its action throws it, and `Form` shows it. */
export class Warning extends Problem {
  constructor(
    title: string,
    readonly details: readonly string[],
    /** The label of a checkbox that overrules the warning. Without one, sending again is enough. */
    readonly consent?: string,
  ) {
    super(title);
  }

  get key(): string {
    return JSON.stringify([this.message, this.details]);
  }
}

/** Stops an action until the person has ticked the box under this very warning. */
export function requireConsent(values: FormData, warning: Warning): void {
  if (values.get('consent') !== warning.key) throw warning;
}

export function WarningNotice({ warning }: { warning: Warning }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'center' });
  }, [warning]);
  return (
    <div ref={element} className="caution">
      <Notice tone="warning" title={warning.message}>
        {warning.details.map((detail, index) => (
          <p key={index}>{detail}</p>
        ))}
        {warning.consent && (
          <label className="checkbox">
            <input key={warning.key} type="checkbox" name="consent" value={warning.key} />
            {warning.consent}
          </label>
        )}
      </Notice>
    </div>
  );
}
