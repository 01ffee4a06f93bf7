import type { ObjectRef } from '@pothos/core';
import { MAX_LISTED_PROBLEMS, type FileProblem } from '../../domain/import/problems.ts';
import { builder, type Types } from '../builder.ts';
import { FileProblemType } from './problems.ts';

interface Report {
  readonly dryRun: boolean;
  readonly fingerprint: string;
  readonly warnings: readonly FileProblem[];
}

/** Gives an import's result the fields that every import answers with. */
export function addReportFields<Result extends Report>(type: ObjectRef<Types, Result>): void {
  builder.objectFields(type, (t) => ({
    dryRun: t.boolean({
      description: 'Whether nothing was stored.',
      resolve: ({ dryRun }) => dryRun,
    }),
    fingerprint: t.string({
      description: 'Stands for these changes. Send it as `expectedFingerprint`.',
      resolve: ({ fingerprint }) => fingerprint,
    }),
    warnings: t.field({
      type: [FileProblemType],
      description: `What the file says that was not followed, or may not be meant, up to ${MAX_LISTED_PROBLEMS}.`,
      resolve: ({ warnings }) => warnings.slice(0, MAX_LISTED_PROBLEMS),
    }),
  }));
}
