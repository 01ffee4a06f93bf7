import type { ReactNode } from 'react';
import { formatDateTime } from '../ui/dates.ts';
import { Notice } from '../ui/notice.tsx';
import type { ScreeningFragment } from '../generated/shop.ts';

interface Props {
  readonly show: ScreeningFragment;
  /** The start that the customer knows of. */
  readonly from: string | null | undefined;
}

export function ShowMoved({ show: { startsAt, cinema }, from }: Props): ReactNode {
  if (!from || from === startsAt) return null;
  return (
    <Notice tone="warning" title={`This show has moved to ${formatDateTime(startsAt, cinema)}`}>
      <p>It was on {formatDateTime(from, cinema)}. Your seats are the same.</p>
    </Notice>
  );
}
