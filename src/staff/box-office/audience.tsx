import type { ReactNode } from 'react';
import { formatDateTime } from '../../ui/dates.ts';
import { Notice } from '../../ui/notice.tsx';
import type { TillShowFragment } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';

/** Warns the cashier of a show that is not for everyone, or not yet. */
export function Audience({ show }: { show: TillShowFragment }): ReactNode {
  const { now } = useStaff();
  const { visibility, salesOpenAt, bookingUrl, cinema } = show;
  if (visibility === 'TILL_ONLY') return <Notice title="This show is sold only at the till." />;
  return (
    <>
      {visibility === 'LINK_ONLY' && (
        <Notice title="This show is not listed. Customers book it by its link.">
          <p>
            <a href={bookingUrl}>{bookingUrl}</a>
          </p>
        </Notice>
      )}
      {salesOpenAt && now < salesOpenAt && (
        <Notice
          title={`Until ${formatDateTime(salesOpenAt, cinema)}, only staff can sell this show.`}
        />
      )}
    </>
  );
}
