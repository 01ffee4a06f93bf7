import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { startAccounts } from '../support/accounts.ts';
import { scratchDirectory } from '../support/databases.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { freePort } from '../support/ports.ts';
import { holdSeats, readHold } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { startVisitors } from './picker-page.ts';
import { serveHost } from './serve-host.ts';

const PORT = String(await freePort());

/** Makes a module of the code under each heading of the page. */
const examplesFromDocs = {
  name: 'examples',
  resolveId: (id: string) => (id.startsWith('example:') ? resolve(`docs/${id}.jsx`) : null),
  load(id: string) {
    const heading = /example:(.*)\.jsx$/.exec(id)?.[1];
    if (!heading) return null;
    const section = readFileSync('docs/react.md', 'utf8').split(`\n## ${heading}\n`)[1];
    return /```jsx\n(.*?)```/s.exec(section)[1].replaceAll('localhost:4000', `127.0.0.1:${PORT}`);
  },
};

const alias = { react: 'react-18', 'react-dom': 'react-dom-18' };
const hosts = {
  18: await serveHost(await scratchDirectory(), { resolve: { alias } }),
  19: await serveHost(await scratchDirectory()),
  docs: await serveHost(await scratchDirectory(), {
    root: 'test/react/recipes',
    plugins: [examplesFromDocs],
  }),
};
const origins = Object.values(hosts).map((host) => host.origin);
const accounts = await startAccounts();
const usher = await startTestUsher({
  env: { PORT, USHER_ALLOWED_ORIGINS: origins.join(), ...accounts.env },
});
const newVisitor = await startVisitors();
afterAll(() =>
  Promise.all([usher, accounts, ...Object.values(hosts)].map((server) => server.stop())),
);

describe.each([18, 19])('an app on another origin, with React %i', (react) => {
  test('uses its own token, wording and locale, and renders only a seat that changes', async () => {
    const { showId } = await createShow(usher, { seats: grid(10, 20) });
    const customer = await usher.guest();
    const { page, open, seat, button, total, withStatus } = await newVisitor();
    const settings = { url: usher.url, showId, token: customer.token, locale: 'de', custom: 'yes' };
    await open(hosts[react].pageUrl(settings));
    expect(await page.evaluate('reactVersion')).toMatch(new RegExp(`^${react}\\.`));
    const rendered = async () => [...new Set(await page.evaluate('rendered.splice(0)'))];
    expect(await rendered()).toHaveLength(200);

    await holdSeats(usher.operator, showId, ['F7']);
    await expect.poll(() => withStatus('HELD')).toEqual(['F7']);
    expect(await rendered()).toEqual(['F7']);

    await seat('A1').click();
    await button('Weiter').click();
    const holdId = await page.locator('output:not(:empty)').textContent();
    expect(await rendered()).toEqual(['A1']);
    expect(await total()).toBe('10,00\u00a0£');
    expect(await readHold(customer, holdId)).toMatchObject({ seats: [{ label: 'A1' }] });
  });
});

test('an unknown show, or a token that is not accepted, is told and not waited for', async () => {
  const { showId } = await createShow(usher);
  const { page, sees } = await newVisitor();
  await page.goto(hosts[19].pageUrl({ url: usher.url, showId: 'nothing' }));
  await sees('This show could not be found.');
  await page.goto(hosts[19].pageUrl({ url: usher.url, showId, token: 'wrong' }));
  await sees('The seats could not be loaded.');
  expect(await page.getByRole('grid').count()).toBe(0);
});

test('a guest who signs in keeps their hold through a lost request, and a key takes nothing', async () => {
  const { showId } = await createShow(usher);
  const { page, open, seat, selected, withStatus } = await newVisitor();
  const visit = (more = {}) => open(hosts[19].pageUrl({ url: usher.url, showId, ...more }));
  await visit();
  await seat('A1').click();
  await expect.poll(() => withStatus('HELD')).toEqual(['A1']);
  await visit({ token: usher.operator.token });
  expect(await selected()).toEqual([]);

  let adoptions = 0;
  await page.route('**/graphql', (route) =>
    route.request().postData()?.includes('adoptGuest') && ++adoptions === 1
      ? route.abort()
      : route.continue(),
  );
  const token = await accounts.tokenAt(usher.clock.now());
  await visit({ token });
  expect(await selected()).toEqual(['A1']);
  await visit({ token });
  expect(adoptions).toBe(2);

  await visit();
  await seat('B1').click();
  await expect.poll(() => withStatus('HELD')).toEqual(['A1', 'B1']);
  expect(await selected()).toEqual(['B1']);
});

describe('the examples of docs/react.md', () => {
  test('the ten lines hand over a hold', async () => {
    const { showId } = await createShow(usher);
    const { page, open, seat, button } = await newVisitor();
    await open(hosts.docs.pageUrl({ example: 'Ten lines', showId }));
    await seat('A1').click();
    await button('Continue').click();
    await expect
      .poll(async () => readHold(usher.operator, await page.title()))
      .toMatchObject({ status: 'ACTIVE', seats: [{ label: 'A1' }] });
  });

  test('the sale goes from seats to a ticket', async () => {
    const { showId } = await createShow(usher, { prices: [{ category: 'Standard', amount: 0 }] });
    const { page, open, seat, button, sees } = await newVisitor();
    await open(hosts.docs.pageUrl({ example: 'From seats to tickets', showId }));
    await seat('A1').click();
    await button('Continue').click();
    await page.getByRole('link', { name: 'Change seats' }).click();
    await seat('A2').click();
    await button('Continue').click();
    await page.getByLabel('Name').fill('Zoë');
    await page.getByLabel('Email').fill('zoe@example.com');
    await button('Confirm booking').click();
    await sees('You’re booked');
    expect(await page.getByAltText('QR code').count()).toBe(2);
  });

  test("a till resumes its own sale after a reload, and never another till's", async () => {
    const { showId } = await createShow(usher);
    const { page, open, seat, selected } = await newVisitor();
    const { token } = usher.operator;
    await open(hosts.docs.pageUrl({ example: 'A picker of your own', showId, token }));
    await seat('A1').click();
    expect(await page.textContent('output:not(:empty)')).toBe('£10.00');
    await holdSeats(usher.operator, showId, ['E1']);
    await page.reload();
    await expect.poll(selected).toEqual(['A1']);
  });

  test.each(['Apollo Client', 'urql'])(
    '%s follows the map, holds, and reads a refusal',
    async (example) => {
      const { showId } = await createShow(usher, { seats: grid(2, 4) });
      const { page, button } = await newVisitor();
      const { token } = await usher.guest();
      await page.goto(hosts.docs.pageUrl({ example, showId, token }));
      await button('A1 AVAILABLE').click();
      await button('A1 HELD').waitFor();
      await holdSeats(usher.operator, showId, ['B1']);
      await button('B1 HELD').click();
      await expect.poll(() => page.textContent('output')).toBe('Seat B1 is no longer available.');
    },
  );
});
