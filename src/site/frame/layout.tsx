import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import type { VenueFragment } from '../generated/operations.ts';
import { brandStyle } from '../../ui/brand.ts';
import { Icon } from '../../ui/icon.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { CrashBarrier } from '../../ui/crash-barrier.tsx';
import { useSiteMessages } from '../messages.ts';
import { Footer } from './footer.tsx';
import './frame.css';
import { Masthead } from './masthead.tsx';
import { SetCinema } from './use-page.ts';

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const messages = useSiteMessages();
  const [cinema, setCinema] = useState<VenueFragment>();
  const [path] = useLocation();
  // Another cinema or day counts as the same page, so the focus stays on the control that chose it.
  const page = path.startsWith('/cinemas/') ? '/' : path;
  const main = useRef<HTMLElement>(null);
  const shownPage = useRef(page);
  const isOnline = useOnline();

  useEffect(() => {
    if (shownPage.current === page) return;
    shownPage.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);

  return (
    <div className="site branded" data-usher-print style={brandStyle(cinema?.color)}>
      <a className="skip-link button" href="#content">
        {messages.skipToContent}
      </a>
      <Masthead cinema={cinema} page={page} />
      <main id="content" ref={main} tabIndex={-1}>
        <div role="status" className="screen-only">
          {!isOnline && (
            <p className="offline small">
              <Icon name="offline" /> {messages.noConnection}
            </p>
          )}
        </div>
        <CrashBarrier key={page}>
          <SetCinema value={setCinema}>{children}</SetCinema>
        </CrashBarrier>
      </main>
      {cinema && <Footer cinema={cinema} />}
    </div>
  );
}
