import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RELEASES } from './releases.ts';

test.each(RELEASES)('no migration of $version has been edited', ({ read }) => {
  const { migrations } = JSON.parse(read('facts.json'));
  expect(migrations).not.toEqual([]);
  for (const { name, checksum } of migrations) {
    const today = hash('sha256', readFileSync(`prisma/migrations/${name}/migration.sql`));
    expect(today, `${name} is released. Add a migration instead`).toBe(checksum);
  }
});
