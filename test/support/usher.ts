import { readSettings } from '../../src/server/settings.ts';
import { startUsher } from '../../src/server/usher.ts';
import { clientsOf } from './client.ts';
import { TestClock } from './clock.ts';
import { type NodeOptions, testEnvironment } from './databases.ts';

/**
 * Starts a whole node inside this process, on a real port and a database of its own. With a null
 * clock it takes the database's time, as a real node does.
 */
export async function startTestUsher(options: NodeOptions & { clock?: TestClock | null } = {}) {
  const { clock = new TestClock() } = options;
  const settings = readSettings(await testEnvironment(options));
  const logs: Record<string, unknown>[] = [];
  const logDestination = {
    write(line: string) {
      const entry = JSON.parse(line);
      logs.push(entry);
      // A masked error tells a failing test nothing, so show what it hid.
      if (entry.level === 'error') console.error(entry.msg, entry.err?.stack);
    },
  };
  const usher = await startUsher(settings, { clock: clock ?? undefined, logDestination });
  return {
    ...usher,
    ...clientsOf(usher.url, settings.USHER_OPERATOR_KEY),
    clock,
    logs,
    /** Undefined on the embedded engine. */
    databaseUrl: settings.DATABASE_URL,
  };
}

export type TestUsher = Awaited<ReturnType<typeof startTestUsher>>;
