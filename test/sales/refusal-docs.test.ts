import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { en } from '../../src/messages/en.ts';

const codesIn = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, code]) => code).sort();

it('documents every refusal code, and no other', () => {
  const [refusals] = readFileSync('docs/refusals.md', 'utf8').split('## Errors');
  const declared = Object.keys(en.refusals).sort();

  expect(declared).toContain('SEATS_UNAVAILABLE');
  expect(codesIn(refusals, /^\| `([A-Z_]+)`/gm)).toEqual(declared);
});
