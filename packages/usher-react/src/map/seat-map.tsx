import { useId, useMemo, useRef, useState } from 'react';
import type { KeyboardEvent, ReactElement, SyntheticEvent } from 'react';
import { useWording } from '../messages.ts';
import type { Prices, Seat, SeatStatus } from '../seats/seat.ts';
import { categoriesOf } from './categories.ts';
import { placeAfterKey } from './keys.ts';
import { layOut, type Place } from './layout.ts';
import { Legend } from './legend.tsx';
import { Scenery } from './scenery.tsx';
import { SeatRow, seatSelector, type SeatCellProps } from './seat-cell.tsx';
import type { Look } from './seat-shape.tsx';
import type { SeatView, Slot } from './seat-view.ts';
import { Tooltip } from './tooltip.tsx';
import { Viewport } from './viewport.tsx';

export interface LegendEntry {
  readonly category: string;
  /** Its default price, formatted. */
  readonly price: string | undefined;
}

export interface SeatMapSlots {
  /** SVG, about 36 units square around 0,0. A new function draws every seat again. */
  readonly renderSeat?: Slot<SeatView>;
  /** What stands by the seat under the mouse or the focus. Null shows nothing. */
  readonly renderTooltip?: Slot<SeatView>;
  readonly renderLegend?: Slot<readonly LegendEntry[]>;
}

export interface SeatMapProps extends SeatMapSlots {
  /** Keep the same array between renders: a new one is laid out afresh. */
  readonly seats: readonly Seat[];
  /** Statuses by label. Without them every seat is free, as in a plan of a hall. */
  readonly statuses?: ReadonlyMap<string, SeatStatus>;
  readonly prices?: Prices;
  readonly selected?: ReadonlySet<string>;
  /** Seats to draw as free although they are still HELD. */
  readonly releasing?: ReadonlySet<string>;
  /** Seats to draw with a ring, such as one that would be left alone. */
  readonly flagged?: ReadonlySet<string>;
  /** For staff: tells blocked seats from sold ones. Otherwise both are "Taken". */
  readonly marksBlocks?: boolean;
  /** For a click, tap, Enter or Space on any seat, free or not. Without it the map is read-only. */
  readonly onSelect?: (label: string) => void;
}

/** Draws a hall. It fetches nothing, and needs no provider. */
export function SeatMap(props: SeatMapProps): ReactElement {
  const {
    seats,
    statuses,
    prices,
    selected,
    releasing,
    flagged,
    marksBlocks = false,
    onSelect,
    renderSeat,
    renderTooltip,
    renderLegend,
  } = props;
  const { messages, locale } = useWording();
  const helpId = useId();
  const root = useRef<HTMLDivElement>(null);
  const layout = useMemo(() => layOut(seats), [seats]);
  const places = useMemo(() => new Map(layout.rows.flat().map((p) => [p.seat.label, p])), [layout]);
  const categories = useMemo(() => categoriesOf(seats, prices, locale), [seats, prices, locale]);
  const [focused, setFocused] = useState('');
  const tabStop = places.get(focused) ?? layout.rows[0]?.[0];

  function placeAt({ target }: SyntheticEvent): Place | undefined {
    const label = (target as Element).closest('[data-seat]')?.getAttribute('data-seat');
    return places.get(label ?? '');
  }

  function select(event: SyntheticEvent): void {
    const place = placeAt(event);
    if (place) onSelect?.(place.seat.label);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = placeAt(event);
    if (!from || event.altKey || event.metaKey) return;
    const to = placeAfterKey(layout, from, event);
    const isChoice = event.key === 'Enter' || event.key === ' ';
    if (to || isChoice) event.preventDefault();
    if (isChoice && !event.repeat) select(event);
    if (!to) return;
    const seat = event.currentTarget.querySelector<SVGElement>(seatSelector(to.seat.label));
    seat?.focus({ preventScroll: true });
    seat?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  const statusOf = (label: string): SeatStatus => statuses?.get(label) ?? 'AVAILABLE';

  function lookOf({ seat: { label, category } }: Place): Look {
    if (selected?.has(label)) return 'selected';
    if (!categories.get(category)?.isSold) return 'taken';
    const status = statusOf(label);
    if (status === 'BLOCKED' && marksBlocks) return 'blocked';
    return status === 'HELD' && releasing?.has(label) ? 'available' : LOOKS[status];
  }

  function viewOf(label: string): SeatView | undefined {
    const place = places.get(label);
    if (!place) return undefined;
    const { seat } = place;
    const status = statusOf(label);
    return { seat, status, look: lookOf(place), price: categories.get(seat.category)?.price };
  }

  function cellAt(place: Place): SeatCellProps {
    const { label } = place.seat;
    const category = categories.get(place.seat.category);
    return {
      place,
      status: statusOf(label),
      look: lookOf(place),
      categoryStyle: category?.style,
      price: category?.price,
      isFlagged: flagged?.has(label) ?? false,
      isTabStop: place === tabStop,
      renderSeat,
    };
  }

  const legend = (
    <Legend
      seats={seats}
      categories={categories}
      hasStatuses={statuses !== undefined}
      marksBlocks={marksBlocks}
    />
  );
  const entries = [...categories].map(([category, { price }]) => ({ category, price }));
  return (
    <div
      ref={root}
      className="usher usher-map"
      // Not on the drawing itself, since Chromium makes a tab stop of any SVG that listens for
      // focus.
      onFocus={(event) => setFocused(placeAt(event)?.seat.label ?? focused)}
    >
      <Viewport layout={layout} lookOf={lookOf} selected={selected}>
        <div
          className="usher-hall"
          role="grid"
          aria-label={messages.seatMap}
          aria-describedby={helpId}
          aria-multiselectable
          aria-readonly={!onSelect}
          onClick={select}
          onKeyDown={onKeyDown}
        >
          <Scenery layout={layout} />
          {layout.strips.map(({ viewBox, rows }, index) => (
            <svg key={index} viewBox={viewBox} role="none">
              {rows.map((row, index) => (
                <SeatRow key={index} cells={row.map(cellAt)} />
              ))}
            </svg>
          ))}
        </div>
      </Viewport>
      <p id={helpId} hidden>
        {messages.seatMapHelp}
      </p>
      {renderLegend ? renderLegend(entries, legend) : legend}
      {renderTooltip && <Tooltip map={root} viewOf={viewOf} render={renderTooltip} />}
    </div>
  );
}

const LOOKS: Record<SeatStatus, Look> = {
  AVAILABLE: 'available',
  HELD: 'held',
  BOOKED: 'taken',
  BLOCKED: 'taken',
};
