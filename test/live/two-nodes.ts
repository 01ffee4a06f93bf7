import { expect, onTestFinished, vi } from 'vitest';
import { createShow } from '../support/fixtures.ts';
import { startTestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';

/**
 * A seller, and a watcher on another node. Intervals stand still, so a change arrives by a hint
 * or not at all, until the test calls `poll`.
 */
export async function startTwoNodes(options = {}) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const seller = await startTestUsher(options);
  const { databaseUrl, clock } = seller;
  const other = await startTestUsher({ ...options, databaseUrl, clock });
  const { showId } = await createShow(seller);
  const watcher = await watch(other.url, showId);
  onTestFinished(async () => {
    await watcher.close();
    vi.useRealTimers();
    await Promise.all([seller.stop(), other.stop()]);
  });
  return {
    seller,
    other,
    showId,
    watcher,
    poll: () => vi.advanceTimersByTime(1000),
    async bothLog(start: string) {
      for (const { logs } of [seller, other]) {
        const logged = () => logs.some(({ msg }) => msg.startsWith(start));
        await expect.poll(logged).toBe(true);
      }
    },
  };
}
