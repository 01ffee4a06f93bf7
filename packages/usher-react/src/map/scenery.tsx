import { memo, useEffect, useId, useState, type ReactElement, type RefObject } from 'react';
import { useWording } from '../messages.ts';
import { namesAtEdge, PITCH, type Caption, type Layout } from './layout.ts';

const RAIL_WIDTH = PITCH - 2;

/**
 * The screen and the names of rows and sections. Screen readers get these from each seat's name.
 */
export const Scenery = memo(function Scenery({ layout }: { layout: Layout }): ReactElement {
  const { messages } = useWording();
  const glowId = useId();
  const middle = layout.width / 2;
  const half = Math.max(middle * 0.72, PITCH);
  const arc = `M${middle - half} 32Q${middle} 0 ${middle + half} 32`;
  return (
    <svg className="usher-scenery" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden>
      <linearGradient id={glowId} className="usher-glow" x2={0} y2={1}>
        <stop stopOpacity={0.22} />
        <stop offset={1} stopOpacity={0} />
      </linearGradient>
      <path d={`${arc}l24 56H${middle - half - 24}z`} fill={`url(#${glowId})`} />
      <path className="usher-screen" d={arc} />
      <text className="usher-caption" x={middle} y={48}>
        {messages.screen}
      </text>
      <Captions className="usher-caption" captions={layout.sectionNames} />
      <Captions className="usher-row-name" captions={layout.rowNames} />
    </svg>
  );
});

interface RowRailProps {
  readonly layout: Layout;
  readonly frame: RefObject<HTMLElement | null>;
}

/** Row names that stay at the left while a hall pans, and rise and fall with its curved rows. */
export const RowRail = memo(function RowRail({ layout, frame }: RowRailProps): ReactElement {
  const [seatsPassed, setSeatsPassed] = useState(0);
  useEffect(() => {
    const view = frame.current;
    if (!view) return;
    // In whole seats, so that most frames of a pan render nothing.
    const follow = (): void =>
      setSeatsPassed(Math.round(((view.scrollLeft / view.scrollWidth) * layout.width) / PITCH));
    follow();
    view.addEventListener('scroll', follow);
    return () => view.removeEventListener('scroll', follow);
  }, [frame, layout]);

  return (
    <svg className="usher-rail" viewBox={`0 0 ${PITCH} ${layout.height}`} aria-hidden>
      <rect width={RAIL_WIDTH} height={layout.height} />
      <path d={`M${RAIL_WIDTH} 0v${layout.height}`} />
      <Captions
        className="usher-row-name"
        captions={namesAtEdge(layout, (seatsPassed + 1) * PITCH)}
      />
    </svg>
  );
});

function Captions(props: { className: string; captions: readonly Caption[] }): ReactElement {
  return (
    <g className={props.className}>
      {props.captions.map(({ text, x, y }, index) => (
        <text key={index} x={x} y={y + 3}>
          {text}
        </text>
      ))}
    </g>
  );
}
