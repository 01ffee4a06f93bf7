import type { Caller } from '../caller.ts';
import { Refusal, type RefusalCode } from '../refusal.ts';
import type { Seat } from '../seating/layout.ts';
import { nearestSeats } from '../seating/nearest-seats.ts';
import type { Problem } from '../seating/rules.ts';
import type { ShowState } from '../show-state.ts';
import { floorOf } from './floor.ts';

/** Somebody's choice of seats, for a new hold or in place of an existing hold's. */
export interface Choice {
  readonly state: ShowState;
  readonly now: Date;
  readonly caller: Caller;
  readonly holdId: string | null;
  readonly seats: readonly Seat[];
}

/** A refusal that is about some seats, and can suggest others. */
export abstract class SeatRefusal extends Refusal {
  constructor(
    code: RefusalCode,
    message: string,
    readonly choice: Choice,
    readonly seats: readonly Seat[],
  ) {
    super(code, message);
  }

  /** A search of the hall, so it is left until somebody asks. */
  alternatives(): Seat[] {
    return nearestSeats(floorOf(this.choice), this.choice.seats) ?? [];
  }
}

export class SeatsUnavailable extends SeatRefusal {
  constructor(choice: Choice, taken: readonly Seat[]) {
    const message = `${named(taken)} ${taken.length === 1 ? 'is' : 'are'} no longer available.`;
    super('SEATS_UNAVAILABLE', message, choice, taken);
  }
}

export class SingleGap extends SeatRefusal {
  constructor(choice: Choice, alone: readonly Seat[]) {
    const message = `${named(alone)} would be left empty and alone. Please close the gap.`;
    super('SINGLE_GAP', message, choice, alone);
  }
}

export class GroupIncomplete extends SeatRefusal {
  constructor(choice: Choice, missing: readonly Seat[]) {
    const message = `${named(missing)} must go with the rest of the sofa or group.`;
    super('GROUP_INCOMPLETE', message, choice, missing);
  }
}

export class CompanionNeedsWheelchair extends SeatRefusal {
  constructor(choice: Choice, companions: readonly Seat[]) {
    const message = `${named(companions)} can be booked only with a wheelchair space nearby.`;
    super('COMPANION_NEEDS_WHEELCHAIR', message, choice, companions);
  }
}

export function refusalOf(choice: Choice, { code, seats }: Problem): SeatRefusal {
  return code === 'SINGLE_GAP'
    ? new SingleGap(choice, seats)
    : new CompanionNeedsWheelchair(choice, seats);
}

const LIST = new Intl.ListFormat('en-GB');

function named(seats: readonly Seat[]): string {
  return `${seats.length === 1 ? 'Seat' : 'Seats'} ${LIST.format(seats.map(({ label }) => label))}`;
}
