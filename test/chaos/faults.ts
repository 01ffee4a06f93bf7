import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { dropAnswerToCommit, freezeInTransaction } from '../support/faults.ts';
import type { ChaosNode, Cluster } from './cluster.ts';
import type { Dice } from './dice.ts';

export const HOLD_SECONDS = 3;
const LASTS_MS = 1500;
const PATIENCE = { timeout: 30_000, interval: 100 };

/** Strikes, and then mends what it broke. It gives true only on evidence that it really struck. */
type Fault = (node: ChaosNode, cluster: Cluster, dice: Dice) => Promise<boolean>;

export const FAULTS: Record<string, Fault> = {
  async 'node killed'(node, _, dice) {
    const { child } = node.process;
    await new Promise((resolve) => node.sales.beforeNextSale(resolve));
    await sleep(dice.below(10));
    await node.kill();
    await node.start();
    return child.signalCode === 'SIGKILL';
  },

  async 'node frozen in a transaction'(node) {
    const { timedOut, thaw } = await freezeInTransaction(node.sales, node.process.child);
    return timedOut.finally(thaw);
  },

  async 'PostgreSQL crashed'(node, { postgres, nodes }) {
    await new Promise((resolve) => node.sales.beforeNextSale(resolve));
    const log = await postgres.crash();
    for (const each of nodes) await expect.poll(() => hasHints(each), PATIENCE).toBe(true);
    return log.includes('automatic recovery in progress');
  },

  'answer to COMMIT dropped': (node) => dropAnswerToCommit(node.sales),

  async 'hints cut'(node) {
    await cutHints(node);
    await sleep(LASTS_MS);
    node.hints.restore();
    await expect.poll(() => hasHints(node), PATIENCE).toBe(true);
    return true;
  },

  // By more than a hold lasts, so that a node that went by it would misjudge every hold.
  async 'clock skewed'(node, _, dice) {
    const skewMs = dice.pick([-1, 1]) * (HOLD_SECONDS * 1000 + 500 + dice.below(1500));
    const { child, anonymous, output } = node.process;
    const before = output.stdout.length;
    child.stdin.write(`${skewMs}\n`);
    await sleep(LASTS_MS);
    const asked = Date.now();
    const told = Date.parse((await anonymous.request('{ now }')).now);
    expect(told).toBeGreaterThan(asked - 1000);
    expect(told).toBeLessThan(Date.now() + 1000);
    child.stdin.write('0\n');
    return output.stdout.includes("This machine's clock is far", before);
  },
};

export async function cutHints(node: ChaosNode) {
  node.hints.cut();
  await expect.poll(() => hasHints(node), PATIENCE).toBe(false);
}

/** By the node's own log. */
function hasHints({ process }: ChaosNode) {
  const { stdout } = process.output;
  return stdout.lastIndexOf('Lost hints') <= stdout.lastIndexOf('Hints from other nodes are back');
}
