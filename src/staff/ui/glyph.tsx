import type { ReactNode } from 'react';

/** The icons that only staff need. Those shared with the site are in src/ui/icon.tsx. */
const PATHS = {
  bell: 'M6 16v-5a6 6 0 0 1 12 0v5l1.5 2h-15zM10 21h4',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM15.5 13a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0',
  cash: 'M3 7h18v11H3zM14.5 12.5a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0',
  chart: 'M4 4v16h16M9 16v-4M13 16V8M17 16v-6',
  cross: 'M6 6l12 12M18 6L6 18',
  next: 'M9.5 5l7 7-7 7',
  person: 'M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0M4.5 20.5a7.5 6 0 0 1 15 0',
  play: 'M3 5h18v14H3zM10 9l5 3-5 3z',
  plus: 'M12 5v14M5 12h14',
  scan: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M4 12h16',
  search: 'M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5L20 20',
  seat: 'M8 4h8v10H8zM4.5 10v8h15v-8M7 18v2.5M17 18v2.5',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  tag: 'M4 4h8l9 9-8 8-9-9zM8.5 8.5v.01',
  tick: 'M4.5 12.5l5 5 10-11',
  till: 'M4 20v-4l2-7h12l2 7v4zM4 16h16M12 9V7M9 4h6v3H9z',
  upload: 'M12 16V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5',
  week: 'M4 5h16v15H4zM4 10h16M9.3 10v10M14.6 10v10',
};

export type GlyphName = keyof typeof PATHS;

export function Glyph({ name }: { name: GlyphName }): ReactNode {
  return (
    <svg className="usher-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
