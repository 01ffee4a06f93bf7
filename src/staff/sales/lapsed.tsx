import type { ReactNode } from 'react';
import { perform, useAction } from '../api.ts';
import {
  type DossierFragment as Booking,
  ReinstateBookingDocument,
} from '../generated/operations.ts';
import { ProblemNotice } from '../ui/problem-notice.tsx';

/** Offers to bring back a reservation that was not paid for in time. */
export function Lapsed({ booking: { id: bookingId, hasLapsed } }: { booking: Booking }): ReactNode {
  const reinstate = useAction(async (usher) => {
    await perform(usher, ReinstateBookingDocument, { bookingId });
  });
  if (!hasLapsed) return null;
  return (
    <section className="side card" aria-label="Lapsed reservation">
      <p>This reservation was not paid for in time. It can have its seats back if they are free.</p>
      <button
        className="button primary"
        aria-disabled={reinstate.isBusy}
        onClick={() => reinstate.run()}
      >
        Reinstate
      </button>
      <ProblemNotice problem={reinstate.problem} />
    </section>
  );
}
