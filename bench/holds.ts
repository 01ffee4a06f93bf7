import { pgbench } from './holds/bare-tables.ts';
import { CLIENTS, contested, spreadOut } from './holds/load.ts';
import { trialsOn } from './holds/trial.ts';
import { compare } from './support/compare.ts';
import { RELEASE, releaseScript } from './support/release.ts';

const RELEASED = `Release ${RELEASE.version}`;

export async function benchHolds(newDatabase: () => Promise<string>): Promise<void> {
  const trial = trialsOn(newDatabase);
  await compare('128 clients', {
    Usher: trial({}),
    [RELEASED]: trial({ script: releaseScript() }),
    'Baseline: a transaction a request': trial({ way: 'wholeShow', shows: 100 }),
    'pgbench, with no API': async () => pgbench(await newDatabase(), CLIENTS),
    'pgbench, on ten connections': async () => pgbench(await newDatabase(), 10),
    'Usher, gaps allowed': trial({ rules: { allowSingleGaps: true } }),
    'Usher, two nodes': trial({ nodes: 2 }),
    'Usher, over 1,000 shows': trial({ demand: spreadOut }),
    'A resolver that does nothing': trial({ way: 'nothing', shows: 2000 }),
  });
}

export async function benchLatency(newDatabase: () => Promise<string>): Promise<void> {
  const trial = trialsOn(newDatabase);
  for (const distanceMs of [0, 10]) {
    const alone = { clients: 1, shows: 100, distanceMs };
    await compare(
      `One client, with the database ${distanceMs} ms away`,
      {
        Usher: trial(alone),
        [RELEASED]: trial({ ...alone, script: releaseScript() }),
        Baseline: trial({ ...alone, way: 'wholeShow' }),
      },
      [1, 1, 1, 1, 1],
    );
  }
}

export async function benchWays(newDatabase: () => Promise<string>): Promise<void> {
  const trial = trialsOn(newDatabase);
  for (const [title, demand] of Object.entries({ Quiet: spreadOut, Contested: contested })) {
    await compare(`${title} shows`, {
      Usher: trial({ demand }),
      'Ordered `SELECT … FOR UPDATE`': trial({ demand, way: 'forUpdate' }),
      'Optimistic `UPDATE`': trial({ demand, way: 'optimistic' }),
      'SERIALIZABLE with retry': trial({ demand, way: 'serializable' }),
      'Redis keys': trial({ demand, way: 'redis', shows: 2000 }),
    });
  }
}
