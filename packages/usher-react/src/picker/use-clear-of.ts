import { useEffect, useRef, type RefObject } from 'react';
import { seatSelector } from '../map/seat-cell.tsx';

const MARGIN_PX = 8;

/** Scrolls the page when the panel, which grows with each seat, would cover those just chosen. */
export function useClearOf(
  panel: RefObject<HTMLElement | null>,
  selected: ReadonlySet<string>,
): void {
  const before = useRef(selected);
  const latest = useRef<readonly string[]>([]);

  useEffect(() => {
    const added = [...selected].filter((label) => !before.current.has(label));
    if (added.length > 0 || selected.size === 0) latest.current = added;
    before.current = selected;
    const element = panel.current;
    if (!element) return;
    // Each answer from the server runs this again, and may have made the panel taller.
    const { top, width } = element.getBoundingClientRect();
    const isBesideMap = width < (element.parentElement?.clientWidth ?? 0) - 1;
    if (isBesideMap) return;
    const overlaps = latest.current
      .flatMap((label) => element.parentElement?.querySelector(seatSelector(label)) ?? [])
      .map((seat) => seat.getBoundingClientRect())
      .map((seat) => seat.bottom + MARGIN_PX - top);
    const overlap = Math.max(0, ...overlaps);
    if (overlap > 0) scrollBy(0, overlap);
  }, [panel, selected]);
}
