import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { useWording } from '../messages.ts';
import { detailsOf, type SeatView, type Slot } from './seat-view.ts';

interface TooltipProps {
  readonly map: RefObject<HTMLElement | null>;
  readonly viewOf: (label: string) => SeatView | undefined;
  readonly render: Slot<SeatView>;
}

/** The middle of a seat's top edge. `across` runs from 0 at the map's left to 1 at its right. */
interface Anchor {
  readonly label: string;
  readonly across: number;
  readonly top: number;
}

/** Describes the seat under the mouse or the keyboard's focus. A seat's name says the same aloud. */
export function Tooltip({ map, viewOf, render }: TooltipProps): ReactNode {
  const { messages } = useWording();
  const anchor = useAnchor(map);
  const view = anchor && viewOf(anchor.label);
  if (!view) return null;
  const standard = (
    <>
      <b>{view.seat.label}</b> {detailsOf(view, messages).join(' · ')}
    </>
  );
  const content = render(view, standard);
  // Shifting it by the same share of its own width keeps it within the map at both edges.
  const share = anchor.across * 100;
  const style = { left: `${share}%`, top: anchor.top, translate: `${-share}% -100%` };
  return (
    content && (
      <div className="usher-tooltip" style={style} aria-hidden>
        {content}
      </div>
    )
  );
}

/** Listens by itself, so that moving the mouse renders the tooltip and not the hall. */
function useAnchor(map: TooltipProps['map']): Anchor | null {
  const [anchor, setAnchor] = useState<Anchor | null>(null);
  useEffect(() => {
    const root = map.current;
    if (!root) return;
    const hide = (): void => setAnchor(null);
    const showAt = (seat: Element | null): void => {
      if (!seat) {
        hide();
        return;
      }
      const [box, frame] = [seat.getBoundingClientRect(), root.getBoundingClientRect()];
      const across = (box.left + box.width / 2 - frame.left) / frame.width;
      setAnchor({ label: seat.getAttribute('data-seat') ?? '', across, top: box.top - frame.top });
    };
    // This runs at each frame of a pan, which has no time for a search of the hall.
    const showFocused = (): void => {
      const { activeElement } = root.getRootNode() as Document | ShadowRoot;
      const seat = activeElement?.closest('[data-seat]:focus-visible');
      showAt(seat && root.contains(seat) ? seat : null);
    };
    const showPointed = ({ pointerType, target }: PointerEvent): void =>
      showAt(pointerType === 'touch' ? null : (target as Element).closest('[data-seat]'));

    const mounted = new AbortController();
    const options = { signal: mounted.signal, capture: true };
    root.addEventListener('pointerover', showPointed, options);
    root.addEventListener('pointerleave', hide, { signal: mounted.signal });
    root.addEventListener('focusin', showFocused, options);
    root.addEventListener('focusout', hide, options);
    root.addEventListener('scroll', showFocused, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && hide(), options);
    return () => mounted.abort();
  }, [map]);
  return anchor;
}
