import type { Caller } from '../caller.ts';
import { gapsLeft, placementProblems, type BrokenRule } from '../seating/rules.ts';
import type { Seat } from '../seating/seat.ts';
import type { ShowState } from '../show-state.ts';
import { ownedSeats } from './claims.ts';
import { floorOf, type Choice } from './floor.ts';
import { holdStatus, type Hold, type Verdict } from './hold.ts';
import { refusalOf, type SeatRefusal } from './seat-refusals.ts';

/** Judges a choice whole, against the show without the hold that it replaces. */
export function judge(
  choice: Choice,
  replaced: Hold | null,
): { verdict: Verdict; problems: BrokenRule[] } {
  const floor = floorOf(choice);
  const leftByOthers = replaced
    ? gapsLeft(floor, ownedSeats(choice.state, replaced.id, replaced.seats)).filter(
        (seat) => !replaced.verdict.gaps.includes(seat.label),
      )
    : [];
  const isOurs = (seat: Seat): boolean => !leftByOthers.includes(seat);

  const problems = narrowed(
    placementProblems(floor, choice.seats),
    (code, seat) => code !== 'SINGLE_GAP' || isOurs(seat),
  );
  const verdict = {
    gaps: labelsOf(gapsLeft(floor, choice.seats).filter(isOurs)),
    problems: problems.map(({ code, seats }) => ({ code, labels: labelsOf(seats) })),
  };
  return { verdict, problems };
}

/** The problems that a draft hold still has. Others' choices and the clock never add to them. */
export function standingProblems(
  state: ShowState,
  now: Date,
  caller: Caller,
  hold: Hold,
): SeatRefusal[] {
  const { problems } = hold.verdict;
  if (problems.length === 0 || holdStatus(hold, now) !== 'ACTIVE') return [];
  const seats = ownedSeats(state, hold.id, hold.seats);
  const choice = { state, now, caller, holdId: hold.id, seats };
  return narrowed(placementProblems(floorOf(choice), seats), (code, { label }) =>
    problems.some((known) => known.code === code && known.labels.includes(label)),
  ).map((problem) => refusalOf(choice, problem));
}

function narrowed(
  problems: BrokenRule[],
  counts: (code: BrokenRule['code'], seat: Seat) => boolean,
): BrokenRule[] {
  return problems
    .map(({ code, seats }) => ({ code, seats: seats.filter((seat) => counts(code, seat)) }))
    .filter(({ seats }) => seats.length > 0);
}

function labelsOf(seats: readonly Seat[]): string[] {
  return seats.map(({ label }) => label);
}
