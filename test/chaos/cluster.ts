import { onTestFinished } from 'vitest';
import { migrate } from '../../src/db/migrate.ts';
import { createDatabaseOn, startPostgres } from '../support/postgres.ts';
import { startUsherProcess, type UsherProcess } from '../support/process.ts';
import { startDatabaseProxy } from '../support/proxy.ts';

/** Never visited: customers go straight to a node. */
export const PUBLIC_URL = 'http://cinema.test';

/** Two node processes on a PostgreSQL of their own. All of it is stopped when the test ends. */
export async function startCluster() {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const databaseUrl = await createDatabaseOn(postgres.url, 'chaos');
  await migrate(databaseUrl);
  const nodes = await Promise.all([startNode(databaseUrl), startNode(databaseUrl)]);
  return { postgres, databaseUrl, nodes };
}

/** Its sales and its hints each reach the database through a proxy. */
export async function startNode(databaseUrl: string, env = {}) {
  const sales = await startDatabaseProxy(databaseUrl);
  const hints = await startDatabaseProxy(databaseUrl);
  const node = {
    sales,
    hints,
    /** Undefined while it is dead. */
    process: undefined as UsherProcess | undefined,
    async start() {
      node.process = await startUsherProcess({
        entry: 'test/chaos/node.js',
        databaseUrl: sales.url,
        env: {
          DATABASE_DIRECT_URL: hints.url,
          USHER_PUBLIC_URL: PUBLIC_URL,
          USHER_PAYMENTS: 'sandbox',
          USHER_HELD_SEATS_PER_ADDRESS: '5000',
          ...env,
        },
      });
    },
    async kill() {
      const { process } = node;
      node.process = undefined;
      await process?.stop('SIGKILL');
    },
  };
  onTestFinished(async () => {
    await node.kill();
    await Promise.all([sales.stop(), hints.stop()]);
  });
  await node.start();
  return node;
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
export type ChaosNode = Cluster['nodes'][number];
