import { memo, useId, type ReactElement } from 'react';
import { useWording } from '../messages.ts';
import { PITCH, type Caption, type Layout } from './layout.ts';
import { bounds } from './positions.ts';

/** The screen and the names of rows and sections. Each seat's own name says as much aloud. */
export const Scenery = memo(function Scenery({ layout }: { layout: Layout }): ReactElement {
  const { messages } = useWording();
  const glowId = useId();
  const middle = layout.width / 2;
  const half = Math.max(middle * 0.72, PITCH);
  const arc = `M${middle - half} 32Q${middle} 0 ${middle + half} 32`;
  return (
    <g aria-hidden>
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
    </g>
  );
});

/** Row names that stay at the left while a hall that is wider than its frame pans. */
export const RowRail = memo(function RowRail({ layout }: { layout: Layout }): ReactElement {
  const { top, bottom } = bounds(layout.edgeNames);
  return (
    <svg className="usher-rail" viewBox={`0 0 ${PITCH} ${layout.height}`} aria-hidden>
      <rect x={6} y={top - 22} width={28} height={bottom - top + 40} rx={14} />
      <Captions className="usher-row-name" captions={layout.edgeNames} />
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
