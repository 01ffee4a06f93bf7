import type { ReactNode } from 'react';
import { useWording } from '../messages.ts';

export function Spinner(): ReactNode {
  const { messages } = useWording();
  return (
    <div className="usher-message usher-stack usher-loading" role="status">
      <span className="usher-spinner" />
      <span className="usher-unseen">{messages.pageLoading}</span>
    </div>
  );
}
