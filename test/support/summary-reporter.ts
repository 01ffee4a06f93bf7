import type { Reporter, TestModule } from 'vitest/node';

/** Ends a run with what was left out and the count. In CI, a test that did not run has failed. */
export function summaryReporter(notices: string[], isCi: boolean): Reporter {
  return {
    onTestRunEnd(modules: readonly TestModule[], unhandledErrors: readonly unknown[]) {
      const count = (state: 'passed' | 'failed' | 'skipped') =>
        modules.flatMap((module) => [...module.children.allTests(state)]).length;
      const brokenOutsideTests = modules
        .flatMap((module) => [module, ...module.children.allSuites()])
        .filter((suite) => suite.errors().length > 0);
      const failed =
        count('failed') +
        brokenOutsideTests.length +
        unhandledErrors.length +
        (isCi ? count('skipped') : 0);

      for (const notice of notices) console.log(notice);
      if (isCi && count('skipped') > 0) console.log('With CI=true, a skipped test is a failure.');
      console.log(`${count('passed')} passed, ${failed} failed`);
      if (failed > 0) process.exitCode = 1;
    },
  };
}
