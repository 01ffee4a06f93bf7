import { setTimeout as sleep } from 'node:timers/promises';
import type { UsherProcess } from '../support/process.ts';
import type { Cluster } from './cluster.ts';
import type { Dice } from './dice.ts';

/** Short, so that a frozen node wakes to requests that have since been repeated elsewhere. */
const TIMEOUT_MS = 2000;
const GIVE_UP_MS = 60_000;
const RETRY_MS = 100;

/** What the customers have in common: the way to the nodes, and a note of what they were told. */
export class Crowd {
  isLeaving = false;
  /** Such as "booking of <hold>", with the booking's id. The database must say the same. */
  readonly told = new Map<string, string>();
  readonly tally: Record<string, number> = {};

  constructor(
    private readonly nodes: Cluster['nodes'],
    readonly showIds: string[],
  ) {}

  count(what: string) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  note(what: string, subject: string, value = '') {
    this.count(what);
    this.told.set(`${what} ${subject}`, value);
  }

  /** Repeats a request, on either node, until it is answered. Any other error fails the run. */
  async insist(dice: Dice, request: (node: UsherProcess) => Promise<unknown>) {
    const giveUpAt = performance.now() + GIVE_UP_MS;
    const first = dice.below(this.nodes.length);
    for (let attempt = 0; performance.now() < giveUpAt; attempt++) {
      const node = this.nodes[(first + attempt) % this.nodes.length].process;
      if (node) {
        const answer = await Promise.race([
          request(node).catch(ifPassing),
          sleep(TIMEOUT_MS, undefined, { ref: false }),
        ]);
        if (answer && answer.code !== 'PROVIDER_UNAVAILABLE') return answer;
        this.count('retry');
      }
      await sleep(RETRY_MS);
    }
    throw new Error(`No node answered ${request}`);
  }
}

function ifPassing(error) {
  const isCutOff = ['fetch failed', 'terminated'].includes(error.message);
  if (!isCutOff && error.code !== 'UNAVAILABLE') throw error;
}
