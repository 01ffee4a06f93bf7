import { spreadOut } from './holds/load.ts';
import { trialsOn } from './holds/trial.ts';
import { compare } from './support/compare.ts';

export async function benchWorkers(newDatabase: () => Promise<string>): Promise<void> {
  const trial = trialsOn(newDatabase);
  await compare('128 clients, over 1,000 shows', {
    'One worker': trial({ demand: spreadOut }),
    'Two workers': trial({ demand: spreadOut, workers: 2 }),
    'Two nodes': trial({ demand: spreadOut, nodes: 2 }),
  });
}
