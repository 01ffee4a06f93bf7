import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Vitest starts with the largest files. The build's is small but slow, and would run last, alone. */
export class BuildFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (moduleId.endsWith('/build.test.ts') ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
