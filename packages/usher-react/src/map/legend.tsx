import { memo, type ComponentProps, type ReactElement } from 'react';
import { useWording } from '../messages.ts';
import type { Seat } from '../seats/seat.ts';
import type { Category } from './categories.ts';
import { SeatShape } from './seat-shape.tsx';

interface LegendProps {
  readonly seats: readonly Seat[];
  readonly categories: ReadonlyMap<string, Category>;
  readonly hasStatuses: boolean;
  readonly marksBlocks: boolean;
}

/** A legend of only those kinds of seat that this hall has. */
export const Legend = memo(function Legend(props: LegendProps): ReactElement {
  const { seats, categories, hasStatuses, marksBlocks } = props;
  const { messages } = useWording();
  const has = (access: Seat['access']): boolean => seats.some((seat) => seat.access === access);
  return (
    <div className="usher-legend" role="group" aria-label={messages.legend}>
      <ul className="usher-legend-prices">
        {[...categories].map(([name, { style, price }]) => (
          <li key={name}>
            <Sample look="available" categoryStyle={style} />
            {name} {price && <b>{price}</b>}
          </li>
        ))}
      </ul>
      <ul>
        {hasStatuses &&
          (['selected', 'held', 'taken'] as const).map((look) => (
            <li key={look}>
              <Sample look={look} /> {messages[look]}
            </li>
          ))}
        {marksBlocks && (
          <li>
            <Sample look="blocked" /> {messages.blocked}
          </li>
        )}
        {has('WHEELCHAIR') && (
          <li>
            <Sample look="available" access="WHEELCHAIR" /> {messages.wheelchair}
          </li>
        )}
        {has('COMPANION') && (
          <li>
            <Sample look="available" access="COMPANION" /> {messages.companion}
          </li>
        )}
        {seats.some((seat) => seat.group) && (
          <li>
            <svg className="usher-sample" viewBox="-20 -20 80 42" data-look="available" aria-hidden>
              <SeatShape look="available" joins={[0, 20]} />
              <SeatShape look="available" joins={[20, 0]} x={40} />
            </svg>
            {messages.sofa}
          </li>
        )}
      </ul>
    </div>
  );
});

function Sample(props: ComponentProps<typeof SeatShape>): ReactElement {
  return (
    <svg
      className="usher-sample"
      viewBox="-20 -20 40 42"
      data-look={props.look}
      data-category={props.categoryStyle}
      aria-hidden
    >
      <SeatShape {...props} />
    </svg>
  );
}
