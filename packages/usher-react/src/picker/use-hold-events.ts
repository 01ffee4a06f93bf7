import { useEffect, useRef } from 'react';
import type { HoldState, Notice } from '../hold/hold-state.ts';
import type { HeldSeat, Hold } from '../hold/hold.ts';
import { useReport } from '../ui/use-report.ts';

export interface HoldEvents {
  /** The held seats, their ticket types or the total changed. A hold that is resumed counts too. */
  readonly onSelectionChange?: (seats: readonly HeldSeat[], hold: Hold | null) => void;
  /** The hold ran out, and these seats are back on sale. */
  readonly onExpire?: (labels: readonly string[]) => void;
  /** A choice was refused, as when somebody else was first. The picker says so too. */
  readonly onRefusal?: (refusal: Pick<Notice, 'code' | 'message' | 'seats'>) => void;
}

const NOTHING_HELD = '[]';

export function useHoldEvents({ hold, notice }: HoldState, events: HoldEvents): void {
  const seats = hold?.seats ?? [];
  const selection = JSON.stringify(seats.map((it) => [it.label, it.ticketType.name, it.price]));
  const reported = useRef(NOTHING_HELD);
  useEffect(() => {
    if (reported.current === selection) return;
    reported.current = selection;
    events.onSelectionChange?.(seats, hold);
  });

  useReport(notice, ({ code, message, seats: labels }) => {
    if (code === 'HOLD_EXPIRED') events.onExpire?.(labels);
    else if (code !== 'HOLD_RELEASED') events.onRefusal?.({ code, message, seats: labels });
  });
}
