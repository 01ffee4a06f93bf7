import { LRUCache } from 'lru-cache';
import { isGuestId } from '../../domain/caller.ts';
import type { Clock } from '../../domain/clock.ts';
import { showIdOf } from '../../domain/ids.ts';
import { sum } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { FEWEST_TO_SQUAT, mustWaitItsTurn } from '../../domain/sales/squatting.ts';
import { isLive } from '../../domain/show-state.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import type { Command } from '../writer/command.ts';
import type { ShowStates } from '../writer/show-states.ts';
import type { Writer } from '../writer/writer.ts';
import { RecentHolds } from './recent-holds.ts';

const MAX_NETWORKS = 100_000;

type Answer = Promise<Hold | Refusal>;
type Objection = (locked: LockedShow, grown: Hold) => boolean;

/** The seats that one network holds, or has asked for. */
interface Tally {
  readonly network: string;
  /** Seats by hold id. A hold that has ended stays here until the next recount. */
  readonly held: Map<string, number>;
  /** The most seats that each unanswered request can add. */
  readonly asked: Map<Answer, number>;
  /**
   * Resolves when the network's latest request has gone to the writer, which keeps them in order.
   */
  line: Promise<unknown>;
}

interface Parts {
  readonly writer: Writer;
  readonly showStates: ShowStates;
  readonly clock: Clock;
}

/**
 * A soft cap on the seats that one network holds through this node, across shows. A request that
 * is sure to stay under the cap costs no statement. Any other waits for the network's earlier
 * requests and for a recount, so nobody is refused for seats that were booked, freed or never given.
 */
export class HeldByNetwork {
  private readonly tallies = new LRUCache<string, Tally>({ max: MAX_NETWORKS });
  private readonly recent: RecentHolds;

  constructor(
    private readonly parts: Parts,
    private readonly limit: number,
  ) {
    this.recent = new RecentHolds(parts.clock);
  }

  /** `seats` is the most that the command can add to its hold. */
  async submit(network: string, command: Command<Hold>, seats: number): Answer {
    const tally = this.tallyOf(network);
    const sent = tally.line.then(async () => {
      if (!this.hasRoom(tally, seats)) await this.recount(tally);
      const capped = this.hasRoom(tally, seats)
        ? command
        : unless(command, overLimit(new Map(tally.held), this.limit));
      const checked = await this.inTurn(tally, capped);
      // Wrapped, so that the next request waits for this one to be sent but not to be answered.
      return { answer: this.send(tally, checked, seats) };
    });
    tally.line = Promise.allSettled([sent]);
    return (await sent).answer;
  }

  private tallyOf(network: string): Tally {
    const tally = this.tallies.get(network) ?? {
      network,
      held: new Map(),
      asked: new Map(),
      line: Promise.resolve(),
    };
    this.tallies.set(network, tally);
    return tally;
  }

  private hasRoom({ held, asked }: Tally, seats: number): boolean {
    return sum([...held.values(), ...asked.values(), seats], (count) => count) <= this.limit;
  }

  /**
   * Makes a guest on a squatting network wait its turn. Signed-in customers never wait, so that
   * they can get past a squatter.
   */
  private async inTurn(
    { network, held, asked }: Tally,
    command: Command<Hold>,
  ): Promise<Command<Hold>> {
    const recentSeats = (): Map<string, number> =>
      this.recent.seatsOf(network, command.showIds[0] ?? '');
    const isGuest = command.actor && isGuestId(command.actor.id);
    if (!isGuest || sum([...recentSeats()], ([, seats]) => seats) < FEWEST_TO_SQUAT) return command;
    // Wait for earlier requests, or those sent together would each find the network holding
    // nothing.
    await Promise.allSettled(asked.keys());
    const record = { recent: recentSeats(), holdIds: new Set(held.keys()) };
    return unless(command, (locked, hold) => mustWaitItsTurn(locked, record, this.limit, hold));
  }

  private send({ network, held, asked }: Tally, command: Command<Hold>, seats: number): Answer {
    const answer: Answer = this.parts.writer
      .submit(command)
      .then((hold) => {
        if (hold instanceof Refusal) return hold;
        held.set(hold.id, hold.seats.length);
        this.recent.remember(network, hold);
        return hold;
      })
      .finally(() => asked.delete(answer));
    asked.set(answer, seats);
    return answer;
  }

  /** Waits for every unanswered request first, so that the database has all of the tally's holds. */
  private async recount({ held, asked }: Tally): Promise<void> {
    await Promise.allSettled(asked.keys());
    const holdIds = new Set(held.keys());
    const states = await this.parts.showStates.current([...new Set([...holdIds].map(showIdOf))]);
    const now = this.parts.clock.now();
    held.clear();
    for (const claim of [...states.values()].flatMap((state) => state.claims)) {
      if (claim?.expiresAt && holdIds.has(claim.holdId) && isLive(claim.expiresAt, now)) {
        held.set(claim.holdId, (held.get(claim.holdId) ?? 0) + 1);
      }
    }
  }
}

function overLimit(held: ReadonlyMap<string, number>, limit: number): Objection {
  return ({ show }, { id, seats }) => {
    const inOtherHolds = sum([...held], ([holdId, count]) => (holdId === id ? 0 : count));
    // One customer may always have what the show allows.
    return inOtherHolds + seats.length > Math.max(limit, show.maxSeatsPerCustomer);
  };
}

/** The same command, refused if its hold grows and there is an objection to that. */
function unless(command: Command<Hold>, objects: Objection): Command<Hold> {
  const decide: Command<Hold>['decide'] = (locked, ...otherShows) => {
    const decision = command.decide(locked, ...otherShows);
    if (decision instanceof Refusal) return decision;
    const hold = decision.result;
    const hasGrown = hold.seats.length > (locked.holds.get(hold.id)?.seats.length ?? 0);
    return hasGrown && objects(locked, hold) ? new Refusal('ADDRESS_LIMIT_REACHED') : decision;
  };
  return { ...command, decide };
}
