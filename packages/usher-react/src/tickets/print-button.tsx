import type { MouseEvent, ReactNode } from 'react';
import { useWording } from '../messages.ts';
import { Icon } from '../ui/icon.tsx';

let pending: (() => void) | undefined;

/** Prints the booking without the page around it, or else the ancestor with `data-usher-print`. */
export function PrintButton(): ReactNode {
  const { messages } = useWording();
  function printBooking({ currentTarget: button }: MouseEvent): void {
    const printed = button.closest('[data-usher-print]') ?? button.closest('.usher-booking');
    if (printed) hideWhilePrinting(othersThan(printed));
    print();
  }
  return (
    <button type="button" className="usher-button" onClick={printBooking}>
      <Icon name="print" /> {messages.printTickets}
    </button>
  );
}

/** The siblings of a node and of each of its ancestors, also beyond a shadow root. */
function othersThan(node: Element): Element[] {
  const parent = node.parentNode;
  if (!parent || node === document.body) return [];
  const outer = parent instanceof ShadowRoot ? parent.host : (parent as Element);
  return [...[...parent.children].filter((child) => child !== node), ...othersThan(outer)];
}

/** By each element's own style, since the library has no say in the page's style sheets. */
function hideWhilePrinting(elements: Element[]): void {
  function hide(): void {
    for (const { style } of elements as HTMLElement[]) {
      const before = [style.display, style.getPropertyPriority('display')] as const;
      style.setProperty('display', 'none', 'important');
      addEventListener('afterprint', () => style.setProperty('display', ...before), { once: true });
    }
  }
  // A browser may ignore a print, and then the next click must not hide everything twice.
  if (pending) removeEventListener('beforeprint', pending);
  addEventListener('beforeprint', (pending = hide), { once: true });
}
