import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

interface Props {
  readonly tone?: 'plain' | 'warning' | 'danger';
  readonly title: string;
  readonly children?: ReactNode;
}

/** A notice within a page. Any tone but 'plain' interrupts a screen reader. */
export function Notice({ tone = 'plain', title, children }: Props): ReactNode {
  return (
    <div className={`usher-notice usher-${tone}`} role={tone === 'plain' ? 'status' : 'alert'}>
      <Icon name="alert" />
      <div>
        <strong>{title}</strong>
        {children}
      </div>
    </div>
  );
}
