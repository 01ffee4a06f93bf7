import { isGuestId } from '../../domain/caller.ts';
import type { Clock } from '../../domain/clock.ts';
import { showIdOf } from '../../domain/ids.ts';
import { sum } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { mustWaitItsTurn } from '../../domain/sales/squatting.ts';
import { isLive } from '../../domain/show-state.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import type { Command } from '../writer/command.ts';
import type { ShowStates } from '../writer/show-states.ts';
import type { Writer } from '../writer/writer.ts';
import type { SeatOutcome, SeatPermit, SeatRequest, SeatsByHold } from './seat-tallies.ts';

type Objection = (locked: LockedShow, grown: Hold) => boolean;

export type AskForSeats = (request: SeatRequest) => Promise<SeatPermit>;

interface Parts {
  readonly writer: Writer;
  readonly showStates: ShowStates;
  readonly clock: Clock;
  readonly askForSeats: AskForSeats;
}

/**
 * A soft cap on the seats that one network holds through this node, across shows. A request that
 * is sure to stay under the cap costs no statement. Any other waits for the network's earlier
 * requests and for a recount, so nobody is refused for seats that were booked, freed or never given.
 */
export class HeldByNetwork {
  constructor(
    private readonly parts: Parts,
    private readonly limit: number,
  ) {}

  /** `seats` is the most that the command can add to its hold. */
  async submit(network: string, command: Command<Hold>, seats: number): Promise<Hold | Refusal> {
    const { askForSeats, clock, writer } = this.parts;
    const [showId = ''] = command.showIds;
    const isGuest = isGuestId(command.actor?.id ?? '');
    const { doubt, end } = await askForSeats({ network, showId, seats, isGuest, now: clock.now() });
    let recount: SeatOutcome['recount'];
    let hold: SeatOutcome['hold'];
    try {
      let checked = command;
      if (doubt?.mayBeFull) {
        recount = await this.stillHeld(doubt.held);
        checked = unless(checked, overLimit(recount, this.limit));
      }
      if (doubt?.recent) {
        const record = { recent: doubt.recent, holdIds: new Set((recount ?? doubt.held).keys()) };
        checked = unless(checked, (locked, grown) =>
          mustWaitItsTurn(locked, record, this.limit, grown),
        );
      }
      const answer = await writer.submit(checked);
      if (answer instanceof Refusal) return answer;
      hold = { id: answer.id, seats: answer.seats.length, expiresAt: answer.expiresAt };
      return answer;
    } finally {
      end({ hold, recount });
    }
  }

  private async stillHeld(held: SeatsByHold): Promise<SeatsByHold> {
    const states = await this.parts.showStates.current([
      ...new Set([...held.keys()].map(showIdOf)),
    ]);
    const now = this.parts.clock.now();
    const live = new Map<string, number>();
    for (const claim of [...states.values()].flatMap((state) => state.claims)) {
      if (claim?.expiresAt && held.has(claim.holdId) && isLive(claim.expiresAt, now)) {
        live.set(claim.holdId, (live.get(claim.holdId) ?? 0) + 1);
      }
    }
    return live;
  }
}

function overLimit(held: SeatsByHold, limit: number): Objection {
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
    return hasGrown && objects(locked, hold)
      ? new Refusal('ADDRESS_LIMIT_REACHED', { on: 'hold' })
      : decision;
  };
  return { ...command, decide };
}
