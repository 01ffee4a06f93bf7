import type { ReactNode } from 'react';
import { formatMoney } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import type { DossierFragment as Booking } from '../generated/operations.ts';

export function Disputed({ booking: { hold, show } }: { booking: Booking }): ReactNode {
  return hold.payments.map(
    ({ id, disputed, disputedAt }) =>
      disputed.amount > 0 && (
        <Notice
          key={id}
          tone="warning"
          title={`The customer’s bank has taken back ${formatMoney(disputed, show.cinema.locale)}`}
        >
          <p>
            {disputedAt ? 'The dispute is still open.' : 'The dispute was lost.'} Do not give this
            money back as well.
          </p>
        </Notice>
      ),
  );
}
