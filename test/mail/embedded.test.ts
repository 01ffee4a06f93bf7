import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createShow } from '../support/fixtures.ts';
import { startTestUsher } from '../support/usher.ts';
import { book } from '../tickets/support.ts';

test('without a mail server, the embedded engine keeps mail in files until it is erased', async () => {
  const usher = await startTestUsher({ env: { DATABASE_URL: '' } });
  onTestFinished(() => usher.stop());
  const { showId } = await createShow(usher);
  const contact = { email: 'ada@example.com' };
  const { url } = await book(usher.operator, usher.operator, showId, ['A1'], { contact });

  const { directory } = usher.logs.find(({ msg }) => String(msg).includes('written to files'));
  await vi.waitFor(async () => {
    const [file] = await readdir(directory);
    expect((await simpleParser(await readFile(join(directory, file)))).text).toContain(url);
  }, 15_000);
  const { showChanges } = await usher.anonymous.request('{ showChanges { nodes { showId } } }');
  expect(showChanges.nodes).toEqual([{ showId }]);

  const [adas] = await readdir(directory);
  await book(usher.operator, usher.operator, showId, ['B1'], {
    contact: { email: 'bo@example.com' },
  });
  await expect.poll(() => readdir(directory)).toHaveLength(2);
  const others = (await readdir(directory)).filter((file) => file !== adas);
  await usher.operator.request(
    'mutation { erasePersonalData(input: { email: "ada@example.com" }) { __typename } }',
  );
  expect(await readdir(directory)).toEqual(others);
});
