import type { ReactNode } from 'react';

export function Spinner(): ReactNode {
  return (
    <div className="usher-message usher-stack usher-loading" role="status">
      <span className="usher-spinner" />
      <span className="usher-unseen">Loading</span>
    </div>
  );
}
