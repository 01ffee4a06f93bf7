import { memo, useEffect, useRef, type ReactElement, type RefObject } from 'react';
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
    const [view, whole, style] = [frame.current, box.current?.parentElement, box.current?.style];
    if (!view?.firstElementChild || !whole || !style) return;
    // Set directly and in whole pixels, so that a pan renders nothing, and most frames move nothing.
    const follow = (): void => {
      const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = view;
      const left = Math.round((scrollLeft / scrollWidth) * whole.clientWidth);
      const top = Math.round((scrollTop / scrollHeight) * whole.clientHeight);
      style.width = percent(clientWidth / scrollWidth);
      style.height = percent(clientHeight / scrollHeight);
      style.translate = `${left}px ${top}px`;
    };
    const zooms = new ResizeObserver(follow);
    zooms.observe(view.firstElementChild);
    view.addEventListener('scroll', follow);
    return () => {
      zooms.disconnect();
      view.removeEventListener('scroll', follow);
    };
  }, [frame]);

  return (
    <div className="usher-overview" aria-hidden>
      <svg viewBox={`0 0 ${layout.width} ${layout.height}`}>
        {layout.rows.map((row, index) => (
          <Dots key={index} row={row} looks={row.map(lookOf).join()} />
        ))}
      </svg>
      <div ref={box} />
    </div>
  );
}

/** The seats' looks come as one string, so that only a row that has changed is drawn again. */
const Dots = memo(function Dots({ row, looks }: { row: readonly Place[]; looks: string }) {
  const paths: Record<string, string> = {};
  looks.split(',').forEach((look, index) => {
    const { x, y } = row[index] as Place;
    paths[look] = `${paths[look] ?? ''}M${x - 15} ${y - 15}h30v30h-30z`;
  });
  return Object.entries(paths).map(([look, d]) => <path key={look} data-look={look} d={d} />);
});

function percent(share: number): string {
  return `${share * 100}%`;
}
