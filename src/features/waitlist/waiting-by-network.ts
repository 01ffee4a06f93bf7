import type { Database } from '../../db/database.ts';
import type { Clock } from '../../domain/clock.ts';
import { sum } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Party, WaitlistEntry } from '../../domain/waitlist/entry.ts';
import type { AskForSeats } from '../sales/held-by-network.ts';
import type { SeatOutcome, SeatsByHold } from '../sales/seat-tallies.ts';
import type { Command } from '../writer/command.ts';
import type { Writer } from '../writer/writer.ts';

/** The fewest seats that a party counts as. However small, it can delay the list by a whole offer. */
const LEAST_WEIGHT = 10;

interface Parts {
  readonly db: Database;
  readonly writer: Writer;
  readonly clock: Clock;
  readonly askForSeats: AskForSeats;
}

/**
 * A soft cap on the seats that one network waits for in one show, through this node. It has a tally
 * of its own, since a wait can last for weeks and must not stop the network from buying meanwhile.
 */
export class WaitingByNetwork {
  constructor(
    private readonly parts: Parts,
    private readonly limit: number,
  ) {}

  async submit(
    network: string,
    command: Command<WaitlistEntry>,
    party: Party,
  ): Promise<WaitlistEntry | Refusal> {
    const { askForSeats, clock, writer } = this.parts;
    const [showId = ''] = command.showIds;
    const seats = Math.max(party.count, LEAST_WEIGHT);
    const now = clock.now();
    const tally = `${network} waiting for ${showId}`;
    const { doubt, end } = await askForSeats({
      network: tally,
      showId,
      seats,
      isGuest: false,
      now,
    });
    let recount: SeatOutcome['recount'];
    let hold: SeatOutcome['hold'];
    try {
      recount = doubt && (await this.stillInLine(showId, doubt.held));
      const checked = recount ? withinRoom(command, recount, this.limit - seats) : command;
      const answer = await writer.submit(checked);
      if (!(answer instanceof Refusal)) hold = { id: answer.id, seats, expiresAt: now };
      return answer;
    } finally {
      end({ hold, recount });
    }
  }

  /** Those of the counted entries that still wait, or have an offer that is live. */
  private async stillInLine(showId: string, counted: SeatsByHold): Promise<SeatsByHold> {
    const { db, clock } = this.parts;
    const ids = { in: [...counted.keys()] };
    // An entry goes from waiting to offered, so reading in that order misses none.
    const waiting = await db.waitlistEntry.findMany({
      where: { showId, id: ids, stage: 'WAITING' },
      select: { id: true },
    });
    const offers = await db.hold.findMany({
      where: { showId, waitlistEntryId: ids, status: 'ACTIVE', expiresAt: { gt: clock.now() } },
      select: { waitlistEntryId: true },
    });
    const live = [...waiting.map(({ id }) => id), ...offers.map((it) => it.waitlistEntryId)];
    return new Map([...counted].filter(([id]) => live.includes(id)));
  }
}

/** The same command, refused if the network's other parties count as more than `room` seats. */
function withinRoom(
  command: Command<WaitlistEntry>,
  counted: SeatsByHold,
  room: number,
): Command<WaitlistEntry> {
  const decide: Command<WaitlistEntry>['decide'] = (locked) => {
    const decision = command.decide(locked);
    if (decision instanceof Refusal) return decision;
    const others = sum([...counted], ([id, seats]) => (id === decision.result.id ? 0 : seats));
    // One party may always wait, however low the limit.
    const isOver = others > Math.max(room, 0);
    return isOver ? new Refusal('ADDRESS_LIMIT_REACHED', { on: 'waitlist' }) : decision;
  };
  return { ...command, decide };
}
