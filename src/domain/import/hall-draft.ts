import type { SeatInput } from '../seating/seat-plan.ts';
import type { Place, FileProblem } from './problems.ts';

/** A seat as a file gives it, which knows where each of its fields was written. */
export interface DraftSeat extends SeatInput {
  readonly placeOf: (field: string) => Place;
}

/** What a reader made of a hall's file, before the seats are checked against one another. */
export interface HallDraft {
  readonly seats: readonly DraftSeat[];
  readonly problems: readonly FileProblem[];
  readonly warnings?: readonly FileProblem[];
}
