import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { brandStyle } from '../../ui/brand.ts';
import { Icon } from '../../ui/icon.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { SECTIONS } from '../pages.ts';
import { SwitchDialog } from '../people/switch-dialog.tsx';
import { Menu, Tabs } from './menu.tsx';
import { useStaff } from './staff.ts';

interface Props {
  /** The server did not answer the last time that it was asked. */
  readonly isCutOff: boolean;
  readonly onLeave: (nextToken: string | null) => void;
  readonly children: ReactNode;
}

export function Frame({ isCutOff, onLeave, children }: Props): ReactNode {
  const { viewer, cinema } = useStaff();
  const [isSwitching, setIsSwitching] = useState(false);
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const isOnline = useOnline();

  useEffect(() => {
    // Move the focus to the new page, unless the page has already placed it.
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
    scrollTo(0, 0);
  }, [path]);

  return (
    <div className="desk branded" style={brandStyle(cinema.color)}>
      <header className="rail lights-down screen-only">
        <CinemaChoice />
        <Menu path={path} />
        <div className="who">
          <span className="small muted">{viewer.name}</span>
          <button className="button compact" onClick={() => setIsSwitching(true)}>
            Switch
          </button>
          <button className="button compact" onClick={() => onLeave(null)}>
            Sign out
          </button>
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        <div role="status" className="screen-only">
          {(isCutOff || !isOnline) && (
            <p className="cut-off small">
              <Icon name="offline" /> No connection. What you see may be out of date.
            </p>
          )}
        </div>
        <Tabs path={path} />
        {children}
      </main>
      {isSwitching && <SwitchDialog onToken={onLeave} onClose={() => setIsSwitching(false)} />}
    </div>
  );
}

function CinemaChoice(): ReactNode {
  const { cinema, cinemas, chooseCinema } = useStaff();
  const [path, navigate] = useLocation();
  const [search] = useSearchParams();
  if (cinemas.length === 1) return <p className="workplace">{cinema.name}</p>;

  function choose(id: string): void {
    chooseCinema(id);
    // Leave a page that is not in the menu, since it is about a show or booking of the old cinema.
    if (!SECTIONS.some(({ pages }) => pages.some((page) => page.path === path))) navigate('/');
    else if (search.has('show')) navigate(path);
  }

  return (
    <select
      className="workplace"
      aria-label="Cinema"
      value={cinema.id}
      onChange={(event) => choose(event.target.value)}
    >
      {cinemas.map(({ id, name, city }) => (
        <option key={id} value={id}>
          {cinemas.some((other) => other.id !== id && other.name === name)
            ? `${name}, ${city}`
            : name}
        </option>
      ))}
    </select>
  );
}
