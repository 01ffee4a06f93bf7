import { LRUCache } from 'lru-cache';
import { sum } from '../../domain/money.ts';
import { FEWEST_TO_SQUAT } from '../../domain/sales/squatting.ts';
import { type CountedHold, RecentHolds } from './recent-holds.ts';

const MAX_NETWORKS = 100_000;

/** Numbers of seats, by the id of their hold. */
export type SeatsByHold = ReadonlyMap<string, number>;

export interface SeatRequest {
  readonly network: string;
  readonly showId: string;
  /** The most seats that the request can add to its hold. */
  readonly seats: number;
  readonly isGuest: boolean;
  readonly now: Date;
}

export interface SeatOutcome {
  /** The hold that was made or changed. Missing after a refusal. */
  readonly hold?: CountedHold;
  /** What the network really held before the request, if that was read from the database. */
  readonly recount?: SeatsByHold;
}

/** Lets a request go to the writer. Its seats count against the network until `end` is called. */
export interface SeatPermit {
  /** Missing if the request is sure to be within the limits, and so needs no check. */
  readonly doubt?: Doubt;
  readonly end: (outcome?: SeatOutcome) => void;
}

interface Doubt {
  /** The network's holds, of which some may have ended. */
  readonly held: SeatsByHold;
  readonly mayBeFull: boolean;
  /** The network's recent holds in the show, if they are enough to count as squatting. */
  readonly recent: SeatsByHold | null;
}

/** The seats that one network holds, or has asked for. */
interface Tally {
  /** A hold that has ended stays here until the next recount. */
  held: Map<string, number>;
  /** The most seats that each unanswered request can add, by the promise of its end. */
  readonly asked: Map<Promise<void>, number>;
  /** Resolves when the network's latest request has its permit, which keeps them in order. */
  line: Promise<unknown>;
}

/** Counts the seats that each network holds through this node. It reads no database. */
export class SeatTallies {
  private readonly tallies = new LRUCache<string, Tally>({ max: MAX_NETWORKS });
  private readonly recent = new RecentHolds();

  constructor(private readonly limit: number) {}

  ask(request: SeatRequest): Promise<SeatPermit> {
    const tally = this.tallyOf(request.network);
    const permit = tally.line.then(async () => {
      // Wait for earlier requests, or those sent together would each be judged without the others.
      if (this.doubtAbout(request, tally)) await Promise.all(tally.asked.keys());
      return { doubt: this.doubtAbout(request, tally), end: this.count(request, tally) };
    });
    tally.line = permit;
    return permit;
  }

  private tallyOf(network: string): Tally {
    const tally = this.tallies.get(network) ?? {
      held: new Map(),
      asked: new Map(),
      line: Promise.resolve(),
    };
    this.tallies.set(network, tally);
    return tally;
  }

  private doubtAbout(request: SeatRequest, { held, asked }: Tally): Doubt | undefined {
    const { network, showId, seats, isGuest, now } = request;
    const mayBeFull = total([...held.values(), ...asked.values(), seats]) > this.limit;
    // Signed-in customers are never taken for squatters, so that they can get past one.
    const recent = isGuest ? this.recent.seatsOf(network, showId, now) : null;
    const maySquat = recent && total([...recent.values()]) >= FEWEST_TO_SQUAT;
    if (!mayBeFull && !maySquat) return undefined;
    return { held: new Map(held), mayBeFull, recent: maySquat ? recent : null };
  }

  private count({ network, seats, now }: SeatRequest, tally: Tally): SeatPermit['end'] {
    let markEnded: () => void;
    const ended = new Promise<void>((resolve) => (markEnded = resolve));
    tally.asked.set(ended, seats);
    return ({ hold, recount } = {}) => {
      // A request that may fill the tally runs alone, so no newer hold is lost with the old count.
      if (recount) tally.held = new Map(recount);
      if (hold) {
        tally.held.set(hold.id, hold.seats);
        this.recent.remember(network, hold, now);
      }
      tally.asked.delete(ended);
      markEnded();
    };
  }
}

function total(counts: readonly number[]): number {
  return sum(counts, (count) => count);
}
