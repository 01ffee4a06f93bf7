import type { ReactNode } from 'react';
import { formatDateTime } from '../ui/dates.ts';
import { Notice } from '../ui/notice.tsx';
import type { ScreeningFragment } from '../generated/shop.ts';
import { useRegion, useWording } from '../messages.ts';

interface Props {
  readonly show: ScreeningFragment;
  /** The start that the customer knows of. */
  readonly from: string | null | undefined;
}

export function ShowMoved({ show: { startsAt, cinema }, from }: Props): ReactNode {
  const { messages } = useWording();
  const region = useRegion(cinema);
  if (!from || from === startsAt) return null;
  return (
    <Notice tone="warning" title={messages.showMoved({ time: formatDateTime(startsAt, region) })}>
      <p>{messages.showMovedFrom({ time: formatDateTime(from, region) })}</p>
    </Notice>
  );
}
