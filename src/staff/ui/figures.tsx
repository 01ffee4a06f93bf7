import type { ReactNode } from 'react';
import './figures.css';

/** A page's few headline numbers. The first is the one that matters most. */
export function Tiles({ figures }: { figures: Record<string, string> }): ReactNode {
  return (
    <dl className="tiles">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name} className="card">
          <dt className="small muted">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A bar that screen readers skip, since the figure that it draws stands beside it. */
export function Meter({ share }: { share: number }): ReactNode {
  return (
    <span className="meter" aria-hidden>
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
