import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const codesIn = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, code]) => code).sort();

it('documents every refusal code, and no other', () => {
  const [refusals] = readFileSync('docs/refusals.md', 'utf8').split('## Errors');
  const declared = codesIn(readFileSync('src/domain/refusal.ts', 'utf8'), /\| '([A-Z_]+)'/g);

  expect(declared).toContain('SEATS_UNAVAILABLE');
  expect(codesIn(refusals, /^\| `([A-Z_]+)`/gm)).toEqual(declared);
});
