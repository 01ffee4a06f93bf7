import { z } from 'zod';
import { Refusal } from '../../domain/refusal.ts';
import { optional } from '../common/fields.ts';

export const expectedRevision = optional(z.int());

/** Refuses an edit that was made while looking at an older revision than the stored one. */
export function editedMeanwhile(
  stored: { readonly revision: number },
  expected: number | undefined,
): Refusal | null {
  return expected === undefined || expected === stored.revision
    ? null
    : new Refusal('EDITED_MEANWHILE');
}
