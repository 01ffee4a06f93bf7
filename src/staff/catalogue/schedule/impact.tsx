import { type ReactNode, useId } from 'react';
import { formatMoney } from 'usher-react';
import { Notice } from '../../../ui/notice.tsx';
import { useQuery } from '../../../ui/queries.ts';
import {
  type ConsequencesFragment,
  ImpactDocument,
  type SlotFragment,
} from '../../generated/operations.ts';
import { useStaff } from '../../shell/staff.ts';
import { count } from '../../ui/count.ts';

/** What changing a show would affect. It polls, since tickets go on selling while staff decide. */
export function useImpact(showId: string): {
  impact?: ConsequencesFragment | null;
  error: unknown;
} {
  // The API ignores `opening`. It is a cache key, so a reopened dialog never shows old figures.
  const variables = { showId, opening: useId() };
  const { data, error } = useQuery(ImpactDocument, variables, { refreshInterval: 5000 });
  return { impact: data?.showImpact, error };
}

interface Props {
  readonly impact: ConsequencesFragment;
  readonly of: 'move' | 'cancellation';
}

export function ImpactNotice({ impact, of }: Props): ReactNode {
  const { locale } = useStaff().cinema;
  const { bookingCount, mailCount, refund, refundByStaff } = impact;
  if (bookingCount === 0) return <Notice title="Nobody has booked, so nobody is written to." />;
  const byStaff =
    refundByStaff.amount === refund.amount ? 'all of it' : formatMoney(refundByStaff, locale);
  const unreachable = bookingCount - mailCount;
  return (
    <Notice tone="warning" title={`${count(mailCount, 'customer')} will be written to.`}>
      {unreachable > 0 && (
        <p>There is no email address for {count(unreachable, 'more booking')}.</p>
      )}
      {of === 'move' ? (
        <p>Everyone keeps their seats, and nothing is refunded.</p>
      ) : (
        <p>
          <strong>{formatMoney(refund, locale)} will be refunded.</strong>{' '}
          {refundByStaff.amount > 0 &&
            `Staff must hand back ${byStaff}, since it was not paid online.`}
        </p>
      )}
    </Notice>
  );
}

/** Warns that a show has begun, since cancelling refunds even those who saw the film. */
export function PlayedNotice({ show }: { show: SlotFragment }): ReactNode {
  const now = Date.parse(useStaff().now);
  const { checkedInCount } = show.attendance;
  const title =
    (Date.parse(show.endsAt) <= now && 'This show is over.') ||
    (Date.parse(show.startsAt) <= now && 'This show has started.') ||
    (checkedInCount > 0 && 'The door has begun to admit people.');
  if (!title) return null;
  return (
    <Notice tone="danger" title={title}>
      {checkedInCount > 0 && <p>The refund includes {count(checkedInCount, 'used ticket')}.</p>}
    </Notice>
  );
}
