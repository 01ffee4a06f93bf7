import { LRUCache } from 'lru-cache';
import { showIdOf } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { isLive } from '../../domain/show-state.ts';
import type { Services } from '../services.ts';
import type { Command } from '../writer/command.ts';

const MAX_NETWORKS = 100_000;
const CODE = 'ADDRESS_LIMIT_REACHED';

interface Entry {
  seats: number;
  /** Until then, the database may not have the hold yet. */
  isAnswered: boolean;
}

/** By the hold's id. */
type Tally = Map<string, Entry>;

/**
 * A soft cap on the seats that one network holds through this node, across shows. The tally only
 * grows, and is checked against the database when it stands in a customer's way. So a hold costs
 * no statement, and nobody is refused for seats that were booked or freed, on whichever node.
 */
export class HeldByNetwork {
  private readonly tallies = new LRUCache<string, Tally>({ max: MAX_NETWORKS });

  constructor(
    private readonly parts: Pick<Services, 'writer' | 'showStates' | 'clock'>,
    private readonly limit: number,
  ) {}

  async submit(network: string, command: Command<Hold>): Promise<Hold | Refusal> {
    const tally = this.tallies.get(network) ?? new Map<string, Entry>();
    this.tallies.set(network, tally);
    const result = await this.attempt(tally, command);
    const isInTheWay = result instanceof Refusal && result.code === CODE;
    if (!isInTheWay) return result;
    await this.recount(tally);
    return this.attempt(tally, command);
  }

  /** Counts as it decides, so that requests sent together cannot all pass. A rerun counts once. */
  private async attempt(tally: Tally, command: Command<Hold>): Promise<Hold | Refusal> {
    const entry: Entry = { seats: 0, isAnswered: false };
    const decide: Command<Hold>['decide'] = (locked) => {
      const decision = command.decide(locked);
      if (decision instanceof Refusal) return decision;
      const hold = decision.result;
      if (hold.seats.length <= (locked.holds.get(hold.id)?.seats.length ?? 0)) return decision;
      const refusal = this.whyNot(tally, locked, hold);
      if (refusal) return refusal;
      entry.seats = hold.seats.length;
      tally.set(hold.id, entry);
      return decision;
    };
    try {
      return await this.parts.writer.submit({ ...command, decide });
    } finally {
      entry.isAnswered = true;
    }
  }

  private whyNot(tally: Tally, { show }: LockedShow, hold: Hold): Refusal | null {
    let total = hold.seats.length;
    for (const [id, { seats }] of tally) if (id !== hold.id) total += seats;
    // One customer may always have what the show allows.
    if (total <= Math.max(this.limit, show.maxSeatsPerCustomer)) return null;
    return new Refusal(
      CODE,
      'Too many seats are being held from your network. Try again in a few minutes.',
    );
  }

  private async recount(tally: Tally): Promise<void> {
    const answered = [...tally].filter(([, entry]) => entry.isAnswered);
    const showIds = new Set(answered.map(([id]) => showIdOf(id)));
    const states = await this.parts.showStates.current([...showIds]);
    const now = this.parts.clock.now();
    const live = new Map<string, number>();
    for (const claim of [...states.values()].flatMap((state) => state.claims)) {
      if (claim?.expiresAt && isLive(claim.expiresAt, now)) {
        live.set(claim.holdId, (live.get(claim.holdId) ?? 0) + 1);
      }
    }
    for (const [id, entry] of answered) {
      entry.seats = live.get(id) ?? 0;
      if (entry.seats === 0 && tally.get(id) === entry) tally.delete(id);
    }
  }
}
