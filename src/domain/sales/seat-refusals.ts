import { Refusal } from '../refusal.ts';
import { nearestSeats } from '../seating/nearest-seats.ts';
import type { BrokenRule } from '../seating/rules.ts';
import type { Seat } from '../seating/seat.ts';
import { floorOf, type Choice } from './floor.ts';

/** A refusal that is about some seats, and can suggest others. */
export abstract class SeatRefusal extends Refusal {
  constructor(
    code: 'SEATS_UNAVAILABLE' | 'GROUP_INCOMPLETE' | BrokenRule['code'],
    readonly choice: Choice,
    readonly seats: readonly Seat[],
  ) {
    super(code, { seats: seats.map(({ label }) => label) });
  }

  /** Other seats to suggest. This searches the hall, so it runs only when a client asks. */
  alternatives(): Seat[] {
    return nearestSeats(floorOf(this.choice), this.choice.seats) ?? [];
  }
}

export class SeatsUnavailable extends SeatRefusal {
  constructor(choice: Choice, taken: readonly Seat[]) {
    super('SEATS_UNAVAILABLE', choice, taken);
  }
}

export class SingleGap extends SeatRefusal {
  constructor(choice: Choice, alone: readonly Seat[]) {
    super('SINGLE_GAP', choice, alone);
  }
}

export class GroupIncomplete extends SeatRefusal {
  constructor(choice: Choice, missing: readonly Seat[]) {
    super('GROUP_INCOMPLETE', choice, missing);
  }
}

export class CompanionNeedsWheelchair extends SeatRefusal {
  constructor(choice: Choice, companions: readonly Seat[]) {
    super('COMPANION_NEEDS_WHEELCHAIR', choice, companions);
  }
}

export function refusalOf(choice: Choice, { code, seats }: BrokenRule): SeatRefusal {
  return code === 'SINGLE_GAP'
    ? new SingleGap(choice, seats)
    : new CompanionNeedsWheelchair(choice, seats);
}
