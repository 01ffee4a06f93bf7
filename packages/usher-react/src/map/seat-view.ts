import type { ReactNode } from 'react';
import type { Messages } from '../messages.ts';
import type { Seat, SeatStatus } from '../seats/seat.ts';
import type { Look } from './seat-shape.tsx';

/** A seat as this customer sees it just now. */
export interface SeatView {
  readonly seat: Seat;
  readonly status: SeatStatus;
  readonly look: Look;
  /** Its category's default price, formatted. */
  readonly price: string | undefined;
}

/** Replaces a part. `standard` is what would have been drawn, to keep, wrap or leave out. */
export type Slot<Facts> = (facts: Facts, standard: ReactNode) => ReactNode;

/** A seat's category, kind, price and state, in words. */
export function detailsOf({ seat, price, look }: SeatView, messages: Messages): string[] {
  return [
    seat.category,
    seat.access === 'WHEELCHAIR' && messages.wheelchair,
    seat.access === 'COMPANION' && messages.companion,
    seat.group && messages.sofa,
    price,
    messages[look],
  ].filter((detail): detail is string => Boolean(detail));
}
