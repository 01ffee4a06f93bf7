import type { Money } from 'usher-react';

interface Seats {
  readonly showId: string;
  /** Their labels. */
  readonly seats: readonly string[];
}

interface Purchase extends Seats {
  readonly holdId: string;
  readonly total: Money;
}

/** Each DOM event's `detail`. Pages hand these to analytics, so none has a token or a name. */
export interface Details {
  'usher-show': { readonly showId: string };
  'usher-selection': Seats & { readonly total: Money | null };
  'usher-refusal': Seats & { readonly code: string; readonly message: string };
  'usher-expiry': Seats;
  'usher-checkout': Purchase;
  'usher-booking': Purchase;
}

interface Held {
  readonly id: string;
  readonly seats: readonly { readonly label: string }[];
  readonly total: Money;
}

export function purchaseOf(showId: string, { id, seats, total }: Held): Purchase {
  return { showId, holdId: id, seats: seats.map(({ label }) => label), total };
}
