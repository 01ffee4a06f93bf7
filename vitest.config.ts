import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { groupsLeftOut } from './test/support/groups.ts';
import { BuildFirst } from './test/support/sequencer.ts';
import { summaryReporter } from './test/support/summary-reporter.ts';

const DOMAIN_TESTS = 'test/**/*.domain.test.ts';

const isCi = process.env.CI === 'true';
const leftOut = groupsLeftOut();
const notices = leftOut.map((group) => group.notice);
if (isCi && leftOut.length > 0) {
  throw new Error(`With CI=true, every group must run.\n${notices.join('\n')}`);
}

export default defineConfig({
  // Vite would pick graphql's ES build, and Node its CommonJS one: two copies reject each other.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    projects: [
      // These need no database, so running them alone starts none.
      { extends: true, test: { name: 'domain', include: [DOMAIN_TESTS] } },
      {
        extends: true,
        test: {
          name: 'service',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: [DOMAIN_TESTS, ...leftOut.flatMap((group) => group.files)],
          globalSetup: 'test/support/global-setup.ts',
        },
      },
    ],
    reporters: ['default', summaryReporter(notices, isCi)],
    sequence: { sequencer: BuildFirst },
    // Loading the server takes longer than most files do, and it keeps no state between nodes.
    isolate: false,
    // Tests spend much of their time waiting for other processes.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    // These only end a test that hangs. A busy machine takes four times as long as a quiet one.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 15_000, interval: 25 } },
  },
});
