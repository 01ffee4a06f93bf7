import type { ReactNode } from 'react';
import { Icon, type IconName } from './icon.tsx';

interface Props {
  /** Without one, a spinner says that something is under way. */
  readonly icon?: IconName;
  readonly title: string;
  /** `h2` where the page around it has a heading already. */
  readonly as?: 'h1' | 'h2';
  readonly children: ReactNode;
  readonly actions?: ReactNode;
}

/** Stands where content would have been, and says why and what to do. */
export function Message({ icon, title, as: Heading = 'h1', children, actions }: Props): ReactNode {
  return (
    <div className="usher-message usher-stack" role="status">
      {icon ? <Icon name={icon} /> : <span className="usher-spinner" />}
      <Heading>{title}</Heading>
      <p>{children}</p>
      {actions && <div className="usher-row">{actions}</div>}
    </div>
  );
}
