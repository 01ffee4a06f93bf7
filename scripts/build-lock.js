import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const CLAIM = /^\.building-(\d+)$/;

/**
 * Lets one process at a time build a checkout, since several nodes may start from it at once. Each
 * leaves a claim and then looks for others, so no two can both find themselves alone, and the
 * claim of a killed process never has to be taken over.
 */
export async function withBuildLock(directory, work) {
  const claim = join(directory, `.building-${process.pid}`);
  fs.mkdirSync(directory, { recursive: true });
  for (;;) {
    fs.writeFileSync(claim, '');
    try {
      if (!hasRival(directory)) return work();
    } finally {
      fs.rmSync(claim, { force: true });
    }
    await sleep(50 + Math.random() * 200);
  }
}

function hasRival(directory) {
  const claimants = fs.readdirSync(directory).flatMap((name) => CLAIM.exec(name)?.[1] ?? []);
  return claimants.map(Number).some((pid) => {
    if (pid === process.pid) return false;
    if (isRunning(pid)) return true;
    fs.rmSync(join(directory, `.building-${pid}`), { force: true });
    return false;
  });
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}
