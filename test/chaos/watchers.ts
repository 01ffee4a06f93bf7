import { onTestFinished } from 'vitest';
import { TRANSPORTS, watch } from '../support/watcher.ts';
import type { ChaosNode } from './cluster.ts';

const REJOIN_MS = 100;

/** A watcher of each show, on each node, over each transport. Each joins again when it is cut off. */
export function startWatchers(nodes: ChaosNode[], showIds: string[]) {
  return nodes.flatMap((node) =>
    showIds.flatMap((showId) =>
      Object.keys(TRANSPORTS).map((transport) => keepWatching(node, showId, transport)),
    ),
  );
}

function keepWatching(node: ChaosNode, showId: string, transport) {
  const viewer = { showId, watcher: undefined, endings: [] as string[] };
  let isJoining = false;
  const timer = setInterval(async () => {
    if (isJoining || !node.process || (viewer.watcher && !viewer.watcher.ended)) return;
    isJoining = true;
    if (viewer.watcher) viewer.endings.push(viewer.watcher.ended.message);
    await viewer.watcher?.close();
    viewer.watcher = await watch(node.process?.url, showId, { transport }).catch(() => undefined);
    isJoining = false;
  }, REJOIN_MS);
  onTestFinished(async () => {
    clearInterval(timer);
    await viewer.watcher?.close();
  });
  return viewer;
}
