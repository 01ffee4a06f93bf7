import type { ReactNode } from 'react';
import { formatDateTime } from '../ui/dates.ts';
import type { Order } from './use-order.ts';

/** The cinema's terms. Links open in a new tab, so that what was typed in the form stays. */
export function SmallPrint({ order }: { order: Order }): ReactNode {
  const { termsUrl, privacyUrl } = order.show.cinema;
  return (
    <p className="usher-small usher-muted">
      {cancellationTerms(order)}
      {termsUrl && (
        <>
          {' '}
          By booking you accept our{' '}
          <a href={termsUrl} target="_blank">
            terms of sale
          </a>
          .
        </>
      )}
      {privacyUrl && (
        <>
          {' '}
          Our{' '}
          <a href={privacyUrl} target="_blank">
            privacy notice
          </a>{' '}
          says how we use your details.
        </>
      )}
    </p>
  );
}

function cancellationTerms({ cancelableUntil, now, show }: Order): string {
  if (!cancelableUntil) return 'Tickets can’t be cancelled online.';
  if (cancelableUntil <= now) return 'It’s too close to the show to cancel these tickets online.';
  return `You can cancel until ${formatDateTime(cancelableUntil, show.cinema)}.`;
}
