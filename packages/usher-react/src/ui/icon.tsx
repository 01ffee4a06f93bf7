import type { ReactNode } from 'react';

const RING = 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0';

const PATHS = {
  alert: `${RING}M12 7.5v5.5M12 16.5v.01`,
  back: 'M14.5 5l-7 7 7 7',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4',
  clock: `${RING}M12 7v5l3 2`,
  close: 'M6 6l12 12M18 6L6 18',
  film: 'M4 4h16v16H4zM8 4v16M16 4v16M4 9.3h4M4 14.6h4M16 9.3h4M16 14.6h4',
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18`,
  link: 'M10 14l4-4M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1',
  minus: 'M5 12h14',
  offline: 'M3 9.5a13 13 0 0 1 18 0M6.5 13.5a8 8 0 0 1 11 0M12 18v.01M4 3.5l16 17',
  plus: 'M5 12h14M12 5v14',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  ticket: 'M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zM15 6v2M15 11v2M15 16v2',
};

export type IconName = keyof typeof PATHS;

/** Hidden from screen readers, so an icon must stand beside words that say the same. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="usher-icon" data-icon={name} viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
