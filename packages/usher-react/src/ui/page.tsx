import type { ReactNode } from 'react';
import { useLanguageAttributes } from '../messages.ts';

/** The root of a component that fills a page. It carries the theme, and layouts follow its width. */
export function Page({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="usher usher-page" {...useLanguageAttributes()}>
      {children}
    </div>
  );
}
