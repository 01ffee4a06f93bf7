import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Pause } from '../../domain/import/table.ts';
import { flag, optional } from '../common/fields.ts';

/** The inputs that every import takes. */
export const uploadFields = {
  file: z.string(),
  format: optional(z.enum(['TEXT', 'XLSX'])),
  dryRun: flag,
  expectedFingerprint: optional(z.string()),
};

/** A hash of an import's effects, so that a real run can be checked against its dry run. */
export async function fingerprintOf(effects: Iterable<unknown>, pause: Pause): Promise<string> {
  const hash = createHash('sha256');
  for (const effect of effects) {
    hash.update(JSON.stringify(effect));
    await pause();
  }
  return hash.digest('base64url').slice(0, 22);
}

export function isAsChecked(
  { fingerprint }: { readonly fingerprint: string },
  { expectedFingerprint = fingerprint }: { readonly expectedFingerprint?: string },
): boolean {
  return fingerprint === expectedFingerprint;
}
