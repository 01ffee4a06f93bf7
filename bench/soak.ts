import { sql } from '../test/support/postgres.ts';
import { CLIENTS, Load, PAIRS_IN_A_SHOW, sellOut } from './holds/load.ts';
import { createShows, settingsFor, signInGuests } from './support/cinema.ts';
import { copyShow } from './support/copy-show.ts';
import { printTable, type Row } from './support/figures.ts';
import { RELEASE, releaseScript } from './support/release.ts';
import { startServer } from './support/server-process.ts';
import { Crowd } from './watchers/crowd.ts';

const MINUTES = 10;
/** The release has all of its memory within a minute, so it need not run as long. */
const RELEASE_MINUTES = 2;
const WAVES_A_MINUTE = 6;
const WATCHERS_IN_A_WAVE = 500;
const SHOWS = 15_000;

/** Not in turns, since V8 gives memory back while a server is idle. */
export async function benchSoak(newDatabase: () => Promise<string>): Promise<void> {
  printTable('Soak', await soak('scripts/start.js', await newDatabase(), MINUTES));
  printTable(
    `Soak of release ${RELEASE.version}`,
    await soak(releaseScript(), await newDatabase(), RELEASE_MINUTES),
  );
}

/** Sells flat out to ever new guests and watchers, whose holds run out after a minute. */
async function soak(script: string, databaseUrl: string, minutes: number): Promise<Row[]> {
  const server = await startServer(script, settingsFor(databaseUrl));
  const { url } = server;
  const [original = ''] = await createShows(url, 1, { holdSeconds: 60 });
  const unsold = await copyShow(databaseUrl, original, SHOWS);

  async function wave(): Promise<number> {
    const crowd = new Crowd(url, unsold[0] ?? '');
    await crowd.join(WATCHERS_IN_A_WAVE);
    const load = new Load([url], unsold, await signInGuests(url, PAIRS_IN_A_SHOW), sellOut);
    const { held, refused, failed } = await load.run(CLIENTS, 60 / WAVES_A_MINUTE);
    if (refused + failed > 0) throw new Error(`${refused} were refused, and ${failed} failed`);
    crowd.leave();
    unsold.splice(0, Math.ceil(held / PAIRS_IN_A_SHOW));
    return held;
  }

  const rows: Row[] = [];
  let held = 0;
  for (let minute = 1; minute <= minutes; minute++) {
    for (let n = 0; n < WAVES_A_MINUTE; n++) held += await wave();
    const { heapBytes, rssBytes, peakRssBytes } = await server.usage('memory');
    rows.push({
      Minute: minute,
      Holds: held,
      Shows: SHOWS - unsold.length,
      'Heap, MB': heapBytes / 1e6,
      'Resident, MB': rssBytes / 1e6,
      'Most resident so far, MB': peakRssBytes / 1e6,
    });
  }
  await server.stop();
  const [{ stored }] = await sql(databaseUrl, 'SELECT count(*)::int AS stored FROM "Hold"');
  if (stored !== held) throw new Error(`${held} holds were acknowledged, but ${stored} are stored`);
  return rows;
}
