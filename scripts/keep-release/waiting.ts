// These helpers exist because the tests' own ways of waiting work only inside vitest.
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

export async function until(awaited: string, hasCome: () => Promise<boolean>) {
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (!(await hasCome())) {
    if (performance.now() > giveUpAt) throw new Error(`Gave up waiting for ${awaited}.`);
    await sleep(50);
  }
}

export function finishJobs({ services: { db } }) {
  return until('the jobs to finish', async () => {
    const busy = await db.$queryRaw`
      SELECT 1 FROM pgboss.job
      WHERE state = 'active' OR (state < 'active' AND start_after <= now())`;
    return busy.length === 0;
  });
}
