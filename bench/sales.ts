import { sandbox, slowStripe } from './sales/provider.ts';
import { startSalesTrial, type Surroundings } from './sales/trial.ts';
import { compare, type Contender } from './support/compare.ts';
import { RELEASE, releaseScript } from './support/release.ts';

export async function benchSales(newDatabase: () => Promise<string>): Promise<void> {
  const contenders = (around: Surroundings): Record<string, () => Promise<Contender>> => ({
    Usher: async () => startSalesTrial(await newDatabase(), 'scripts/start.js', around),
    [`Release ${RELEASE.version}`]: async () =>
      startSalesTrial(await newDatabase(), releaseScript(), around),
  });
  // A sale takes seconds, so a short run would be mostly its start and its end.
  await compare(
    'Whole online sales, 64 customers',
    contenders({ startProvider: sandbox, mailMs: 0 }),
    [8, 8, 8, 8, 8],
  );
  await compare(
    'With a slow provider and a slow mail server',
    contenders({ startProvider: () => slowStripe(300), mailMs: 200 }),
    [40],
  );
}
