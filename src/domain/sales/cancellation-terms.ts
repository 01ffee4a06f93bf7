import { addMinutes } from '../clock.ts';
import type { CinemaTerms } from '../show.ts';

type Policy = Pick<CinemaTerms, 'customersMayCancel' | 'cancellationCutoffMinutes'>;

export interface CancellationTerms {
  /** Its customer may cancel until this long before the show. Null means not at all. */
  readonly cancellationCutoffMinutes: number | null;
}

export function cancellationTermsOf(cinema: Policy): CancellationTerms {
  const { customersMayCancel, cancellationCutoffMinutes } = cinema;
  return { cancellationCutoffMinutes: customersMayCancel ? cancellationCutoffMinutes : null };
}

/** A sale keeps the terms that it was made on, unless the cinema's have become more generous. */
export function customerCancelsUntil(
  { cinema, startsAt }: { readonly cinema: Policy; readonly startsAt: Date },
  asSold: CancellationTerms,
): Date | null {
  const cutoffs = [asSold, cancellationTermsOf(cinema)].flatMap(
    (terms) => terms.cancellationCutoffMinutes ?? [],
  );
  return cutoffs.length > 0 ? addMinutes(startsAt, -Math.min(...cutoffs)) : null;
}
