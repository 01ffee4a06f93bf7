import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { SECTIONS } from '../pages.ts';
import { Glyph } from '../ui/glyph.tsx';
import { isWithin, tabsOf } from './sections.ts';
import { useStaff } from './staff.ts';

export function Menu({ path }: { path: string }): ReactNode {
  const { viewer } = useStaff();
  const nav = useCurrentInSight(path);
  const entries = SECTIONS.flatMap((section) => {
    const [first] = tabsOf(section, viewer);
    return first ? [{ ...section, href: first.path, isCurrent: isWithin(section, path) }] : [];
  });
  if (entries.length === 1 && entries[0]?.href === path) return null;
  return (
    <nav ref={nav} aria-label="Staff pages">
      {entries.map(({ href, label, glyph, badge: Badge, isCurrent }) => (
        <Link key={href} href={href} aria-current={isCurrent || undefined}>
          <Glyph name={glyph} />
          {label} {Badge && <Badge />}
        </Link>
      ))}
    </nav>
  );
}

/** The pages of the open section, where there is more than one to choose from. */
export function Tabs({ path }: { path: string }): ReactNode {
  const { viewer } = useStaff();
  const nav = useCurrentInSight(path);
  const section = SECTIONS.find((each) => tabsOf(each, viewer).some((tab) => tab.path === path));
  const tabs = section ? tabsOf(section, viewer) : [];
  if (tabs.length < 2) return null;
  return (
    <nav ref={nav} className="section-tabs screen-only" aria-label={section?.label}>
      {tabs.map(({ path: href, tab }) => (
        <Link key={href} href={href} aria-current={href === path ? 'page' : undefined}>
          {tab}
        </Link>
      ))}
    </nav>
  );
}

/** On a phone a row of links scrolls sideways, and the current one may be out of sight. */
function useCurrentInSight(path: string): RefObject<HTMLElement | null> {
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    nav.current
      ?.querySelector('[aria-current]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [path]);
  return nav;
}
