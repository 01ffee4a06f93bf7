import { trialsOn } from './holds/trial.ts';
import { startSalesTrial } from './sales/trial.ts';
import { compare } from './support/compare.ts';
import { RELEASE, releaseScript } from './support/release.ts';

const NAME = `Release ${RELEASE.version}`;

export async function benchHoldsAgainstRelease(newDatabase: () => Promise<string>): Promise<void> {
  const trial = trialsOn(newDatabase);
  await compare('Holds, 128 clients', {
    Usher: trial({}),
    [NAME]: trial({ script: releaseScript() }),
  });
}

export async function benchSales(newDatabase: () => Promise<string>): Promise<void> {
  await compare('Whole online sales, 64 customers', {
    Usher: async () => startSalesTrial(await newDatabase(), 'scripts/start.js'),
    [NAME]: async () => startSalesTrial(await newDatabase(), releaseScript()),
  });
}
