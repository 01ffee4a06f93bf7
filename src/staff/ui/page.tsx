import { type ReactNode, useEffect } from 'react';
import { useStaff } from '../shell/staff.ts';

interface Props {
  readonly title: string;
  readonly subtitle?: ReactNode;
  /** Buttons, beside the title. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Page({ title, subtitle, actions, children }: Props): ReactNode {
  useTitle(`${title} · ${useStaff().cinema.name}`);
  return (
    <div className="sheet stack">
      <div className="heading row">
        <div>
          <h1>{title}</h1>
          {subtitle && <p className="muted">{subtitle}</p>}
        </div>
        {actions && <div className="row screen-only">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
