import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import type { Layout, Place } from './layout.ts';
import type { Look } from './seat-shape.tsx';

interface OverviewProps {
  readonly layout: Layout;
  readonly lookOf: (place: Place) => Look;
  readonly frame: RefObject<HTMLElement | null>;
}

/** The whole hall in small, with a box round the part that the frame shows. */
export function Overview({ layout, lookOf, frame }: OverviewProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const [view, style] = [frame.current, box.current?.style];
    if (!view?.firstElementChild || !style) return;
    // Styles are set on the element directly, so that panning causes no React render.
    const follow = (): void => {
      const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = view;
      style.width = percent(clientWidth / scrollWidth);
      style.height = percent(clientHeight / scrollHeight);
      style.translate = `${percent(scrollLeft / clientWidth)} ${percent(scrollTop / clientHeight)}`;
    };
    const zooms = new ResizeObserver(follow);
    zooms.observe(view.firstElementChild);
    view.addEventListener('scroll', follow);
    return () => {
      zooms.disconnect();
      view.removeEventListener('scroll', follow);
    };
  }, [frame]);

  const dots: Record<Look, string> = {
    taken: '',
    blocked: '',
    held: '',
    available: '',
    selected: '',
  };
  for (const place of layout.rows.flat()) {
    dots[lookOf(place)] += `M${place.x - 15} ${place.y - 15}h30v30h-30z`;
  }
  return (
    <div className="usher-overview" aria-hidden>
      <svg viewBox={`0 0 ${layout.width} ${layout.height}`}>
        {Object.entries(dots).map(([look, path]) => (
          <path key={look} data-look={look} d={path} />
        ))}
      </svg>
      <div ref={box} />
    </div>
  );
}

function percent(share: number): string {
  return `${share * 100}%`;
}
