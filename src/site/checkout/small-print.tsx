import type { ReactNode } from 'react';
import type { VenueFragment } from '../generated/operations.ts';

/** Its links open beside the form, so that what was typed stays. */
export function SmallPrint({ cinema }: { cinema: VenueFragment }): ReactNode {
  const { termsUrl, privacyUrl } = cinema;
  return (
    <p className="small muted">
      {cancellationTerms(cinema)}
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

function cancellationTerms(cinema: VenueFragment): string {
  const minutes = cinema.cancellationCutoffMinutes;
  if (!cinema.customersMayCancel) return 'Tickets can’t be cancelled online.';
  if (minutes === 0) return 'You can cancel until the show starts.';
  const [count, unit] = minutes % 60 === 0 ? [minutes / 60, 'hour'] : [minutes, 'minute'];
  const span = count.toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
  return `You can cancel until ${span} before the show.`;
}
