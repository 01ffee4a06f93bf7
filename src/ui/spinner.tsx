import type { ReactNode } from 'react';

export function Spinner(): ReactNode {
  return (
    <div className="message stack loading" role="status">
      <span className="spinner" />
      <span className="visually-hidden">Loading</span>
    </div>
  );
}
