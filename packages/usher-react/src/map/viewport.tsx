import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../ui/icon.tsx';
import { useWording } from '../messages.ts';
import { Camera, type Zoom } from './camera.ts';
import { attachGestures } from './gestures.ts';
import type { Layout, Place } from './layout.ts';
import { Overview } from './overview.tsx';
import { RowRail } from './scenery.tsx';
import { seatSelector } from './seat-cell.tsx';
import type { Look } from './seat-shape.tsx';

const ZOOM_STEP = 1.4;

// React 18 warns of a layout effect in server rendering.
const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

interface ViewportProps {
  readonly layout: Layout;
  readonly lookOf: (place: Place) => Look;
  /** A seat that is added to this set is scrolled into view. */
  readonly selected: ReadonlySet<string> | undefined;
  readonly children: ReactNode;
}

export function Viewport({ layout, lookOf, selected, children }: ViewportProps): ReactElement {
  const { messages } = useWording();
  const frame = useRef<HTMLDivElement>(null);
  const drawing = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const [canZoomIn, setCanZoomIn] = useState(true);
  const [canZoomOut, setCanZoomOut] = useState(false);

  useBeforePaint(() => {
    if (!frame.current || !drawing.current) return;
    const mounted = new AbortController();
    const onZoom = (zoom: Zoom): void => {
      setCanZoomIn(zoom.canZoomIn);
      setCanZoomOut(zoom.canZoomOut);
    };
    const own = (camera.current = new Camera(frame.current, drawing.current, layout, onZoom));
    own.fitFrame();
    attachGestures(own, mounted.signal);
    // Fit in the next animation frame, because fitting resizes what is being observed.
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => own.fitFrame()));
    resizes.observe(frame.current);
    return () => {
      mounted.abort();
      resizes.disconnect();
    };
  }, [layout]);

  const shown = useRef<ReadonlySet<string> | undefined>(undefined);
  useEffect(() => {
    const added = [...(selected ?? [])].filter((label) => !shown.current?.has(label));
    shown.current = selected;
    const seats = added.flatMap((label) => frame.current?.querySelector(seatSelector(label)) ?? []);
    camera.current?.reveal(seats);
  }, [selected]);

  const zoomBy = (factor: number) => (): void => camera.current?.zoomBy(factor);
  return (
    <>
      <div className="usher-frame" ref={frame}>
        <div className="usher-drawing" ref={drawing}>
          {children}
          {canZoomOut && <RowRail layout={layout} frame={frame} />}
        </div>
      </div>
      <div className="usher-view-tools">
        {canZoomOut && <Overview layout={layout} lookOf={lookOf} frame={frame} />}
        <div className="usher-zoom">
          <button type="button" aria-disabled={!canZoomOut} onClick={zoomBy(0)}>
            {messages.wholeHall}
          </button>
          <button
            type="button"
            aria-label={messages.zoomOut}
            aria-disabled={!canZoomOut}
            onClick={zoomBy(1 / ZOOM_STEP)}
          >
            <Icon name="minus" />
          </button>
          <button
            type="button"
            aria-label={messages.zoomIn}
            aria-disabled={!canZoomIn}
            onClick={zoomBy(ZOOM_STEP)}
          >
            <Icon name="plus" />
          </button>
        </div>
      </div>
    </>
  );
}
