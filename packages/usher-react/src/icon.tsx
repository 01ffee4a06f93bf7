import type { ReactElement } from 'react';

const PATHS = {
  plus: 'M4 10h12M10 4v12',
  minus: 'M4 10h12',
  close: 'M5 5l10 10M15 5L5 15',
  clock: 'M10 2.5a7.5 7.5 0 1 0 .01 0M10 6v4.5l3 1.5',
  alert: 'M10 2a8 8 0 1 0 .01 0M10 6v5M10 14v.01',
};

export function Icon({ name }: { readonly name: keyof typeof PATHS }): ReactElement {
  return (
    <svg className="usher-icon" viewBox="0 0 20 20" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
