import { setTimeout as sleep } from 'node:timers/promises';
import { printTable, rounded, type Row, withSpread } from './support/figures.ts';
import { RELEASE, releaseScript } from './support/release.ts';
import { Shop } from './waiting-room/shop.ts';

const WAITING = 20_000;
const WARM_UP_SECONDS = 7;
/** The turns together cover the 20 seconds in which everybody is marked present once. */
const TURNS = 7;
const TURN_SECONDS = 3;
/** Lets a server that was frozen catch up with its line, or it would do two turns' work in one. */
const CATCH_UP_MS = 1500;

/** The versions come one after the other, since a process may have files for only one crowd. */
export async function benchWaitingRoom(newDatabase: () => Promise<string>): Promise<void> {
  const scripts = { Usher: 'scripts/start.js', [`Release ${RELEASE.version}`]: releaseScript() };
  const rows: Row[] = [];
  for (const [name, script] of Object.entries(scripts)) {
    const usual = await Shop.open(script, await newDatabase());
    const crowded = await Shop.open(script, await newDatabase());
    try {
      rows.push({ Contender: name, ...(await measure(usual, crowded)) });
    } finally {
      await Promise.all([usual.close(), crowded.close()]);
    }
  }
  printTable(`${rounded(WAITING)} waiting`, rows);
}

/** Two servers take turns: one with no waiting room, and one with a crowd behind its shoppers. */
async function measure(usual: Shop, crowded: Shop): Promise<Row> {
  await crowded.holdsPerSecond(WARM_UP_SECONDS);
  const startedAt = performance.now();
  await crowded.fill(WAITING);
  const arrivalsPerSecond = (1000 * WAITING) / (performance.now() - startedAt);
  await usual.holdsPerSecond(WARM_UP_SECONDS);

  const { counts } = crowded.line;
  const before = { ...counts };
  const rates = { usual: [] as number[], crowded: [] as number[] };
  for (let turn = 0; turn < TURNS; turn++) {
    rates.usual.push(await crowded.pausedFor(() => usual.holdsPerSecond(TURN_SECONDS)));
    await sleep(CATCH_UP_MS);
    rates.crowded.push(await crowded.holdsPerSecond(TURN_SECONDS));
  }
  // Totals, since a median would leave out the turns in which the sockets were pinged.
  const total = (values: number[]): number => values.reduce((sum, value) => sum + value);
  return {
    'Holds/s, no room': withSpread(rates.usual),
    'Holds/s, admitted': withSpread(rates.crowded),
    Kept: `${rounded((100 * total(rates.crowded)) / total(rates.usual))}%`,
    'Arrivals/s': arrivalsPerSecond,
    Admitted: counts.turns - before.turns,
    Updates: counts.updates - before.updates,
    'Still waiting': (await crowded.crowd()).waiting,
    Failed: counts.failed,
  };
}
