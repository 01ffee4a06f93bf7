import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Crowd } from './crowd.ts';

const PROGRAM = fileURLToPath(import.meta.url);

type Order = { join: number } | { expectHeld: string } | 'hasSeen';

export interface RemoteCrowd {
  join(count: number): Promise<unknown>;
  expectHeld(label: string): Promise<unknown>;
  /** Resolves when every watcher has been told that the expected seat is held. */
  hasSeen(): Promise<unknown>;
  stop(): Promise<unknown>;
}

/** A crowd in a process of its own, since one process may not have files for several. */
export function startCrowd(url: string, showId: string): RemoteCrowd {
  const child = fork(PROGRAM, [url, showId]);
  const exited = once(child, 'exit');
  const failed = exited.then(() => new Error('The crowd has gone'));
  async function ask(order: Order): Promise<void> {
    child.send(order);
    const answer = await Promise.race([once(child, 'message'), failed]);
    if (answer instanceof Error) throw answer;
  }
  return {
    join: (count) => ask({ join: count }),
    expectHeld: (label) => ask({ expectHeld: label }),
    hasSeen: () => ask('hasSeen'),
    stop() {
      child.kill();
      return exited;
    },
  };
}

if (process.argv[1] === PROGRAM) {
  const [url = '', showId = ''] = process.argv.slice(2);
  const crowd = new Crowd(url, showId);
  let seen: Promise<void> | undefined;
  process.on('disconnect', () => process.exit());
  process.on('message', async (order: Order) => {
    if (order === 'hasSeen') await seen;
    else if ('join' in order) await crowd.join(order.join);
    else seen = crowd.seesHeld(order.expectHeld);
    process.send?.('done');
  });
}
