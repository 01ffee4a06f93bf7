import { addMinutes } from '../clock.ts';
import type { CinemaTerms } from '../show.ts';

type Policy = Pick<
  CinemaTerms,
  'customersMayCancel' | 'cancellationCutoffMinutes' | 'keepsFeeOnCancellation'
>;

export interface CancellationTerms {
  /** Its customer may cancel until this long before the show. Null means not at all. */
  readonly cancellationCutoffMinutes: number | null;
  readonly keepsFeeOnCancellation: boolean | null;
}

export function cancellationTermsOf(cinema: Policy): CancellationTerms {
  const { customersMayCancel, cancellationCutoffMinutes, keepsFeeOnCancellation } = cinema;
  return {
    cancellationCutoffMinutes: customersMayCancel ? cancellationCutoffMinutes : null,
    keepsFeeOnCancellation,
  };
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

/** A cancelling customer loses the fee only if the cinema said so at the sale, and still does. */
export function customerLosesFee(cinema: Policy, asSold: CancellationTerms): boolean {
  return cinema.keepsFeeOnCancellation && asSold.keepsFeeOnCancellation === true;
}
