import type { ReactNode } from 'react';
import { Icon, type IconName } from './icon.tsx';

interface Props {
  readonly tone?: 'plain' | 'good' | 'warning' | 'danger';
  readonly icon?: IconName;
  readonly title: string;
  readonly children?: ReactNode;
}

/** News within a page. What is urgent interrupts a screen reader. */
export function Notice({ tone = 'plain', icon = 'alert', title, children }: Props): ReactNode {
  const isUrgent = tone === 'warning' || tone === 'danger';
  return (
    <div className={`notice ${tone}`} role={isUrgent ? 'alert' : 'status'}>
      <Icon name={icon} />
      <div>
        <strong>{title}</strong>
        {children}
      </div>
    </div>
  );
}
