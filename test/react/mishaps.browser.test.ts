import { afterAll, expect, test } from 'vitest';
import { buildIfStale } from '../support/build.ts';
import { TestClock } from '../support/clock.ts';
import { testEnvironment } from '../support/databases.ts';
import { createShow } from '../support/fixtures.ts';
import { freePort } from '../support/ports.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { delay, startVisitors } from './picker-page.ts';

await buildIfStale();
const clock = new TestClock();
const env = await testEnvironment({ env: { PORT: String(await freePort()) } });
const start = () => startTestUsher({ clock, env });
let usher = await start();
const newVisitor = await startVisitors();
afterAll(() => usher.stop());

async function newShow(options = {}) {
  const { showId } = await createShow(usher, options);
  const url = `${usher.url}/shows/${showId}`;
  async function visit() {
    const visitor = await newVisitor();
    await visitor.open(url);
    return visitor;
  }
  const held = async () => Object.keys(await takenSeats(usher.anonymous, showId));
  return { showId, url, visit, held };
}

test("two browsers see each other's picks, and when both click one seat, one wins", async () => {
  const { visit, held } = await newShow();
  const both = await Promise.all([visit(), visit()]);
  const [ann, bob] = both;
  await ann.seat('A1').click();
  await bob.seat('E1').click();
  for (const { withStatus } of both)
    await expect.poll(() => withStatus('HELD')).toEqual(['A1', 'E1']);
  await ann.seat('A1').click();
  await bob.seat('E1').click();
  for (const { withStatus } of both) await expect.poll(() => withStatus('HELD')).toEqual([]);

  const gates = await Promise.all(both.map((visitor) => delay(visitor, 'holdSeats')));
  for (const { seat, selected } of both) {
    await seat('C5').click();
    expect(await selected()).toEqual(['C5']);
  }
  for (const letGo of gates) letGo();
  const choices = () => Promise.all(both.map(({ selected }) => selected()));
  await expect.poll(async () => (await choices()).flat()).toEqual(['C5']);

  const loser = both[(await choices()).findIndex((seats) => seats.length === 0)];
  await loser.sees('Seat C5 is no longer available.');
  await loser.button(/^Take .* instead/).click();
  await expect.poll(held).toHaveLength(2);
  expect((await choices()).flat().sort()).toEqual(await held());
});

test('quick clicks show at once, and are applied in order', async () => {
  const { visit, held } = await newShow();
  const visitor = await visit();
  const letGo = await delay(visitor, 'mutation');
  for (const label of ['B1', 'B1', 'B1', 'B2', 'B3', 'B4', 'B2', 'B4', 'B2']) {
    await visitor.seat(label).dispatchEvent('click');
  }
  expect(await visitor.selected()).toEqual(['B1', 'B2', 'B3']);
  expect(await visitor.total()).toBe('£30.00');
  await visitor.button('Continue').dblclick();
  await visitor.button('One moment').waitFor();
  expect(await held()).toEqual([]);

  letGo();
  await visitor.page.waitForURL(/checkout/);
  expect(await held()).toEqual(['B1', 'B2', 'B3']);
  // The impatient second click must not have opened the checkout again.
  await visitor.page.goBack();
  await expect.poll(visitor.selected).toEqual(['B1', 'B2', 'B3']);
});

test('clicks that are still queued when the picker is left make one hold, and no checkout', async () => {
  const { visit, held } = await newShow();
  const visitor = await visit();
  const letGo = await delay(visitor, 'mutation');
  for (const label of ['B1', 'B2']) await visitor.seat(label).dispatchEvent('click');
  await visitor.button('Continue').click();
  await visitor.page.getByRole('link', { name: 'Other shows' }).click();
  await visitor.page.getByRole('grid').waitFor({ state: 'detached' });
  letGo();
  await expect.poll(held).toEqual(['B1', 'B2']);
  await visitor.page.goBack();
  await expect.poll(visitor.selected).toEqual(['B1', 'B2']);
});

test('a click whose answer is lost is repeated, and holds the seat once', async () => {
  const { visit, held } = await newShow();
  const { page, seat, sees, selected } = await visit();
  let attempts = 0;
  await page.route('**/graphql', async (route) => {
    const isFirst = route.request().postData().includes('holdSeats') && attempts++ === 0;
    if (!isFirst) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await seat('A1').click();
  await sees('A1 held.');
  expect([attempts, await selected(), await held()]).toEqual([2, ['A1'], ['A1']]);
});

test('a reload keeps the hold and its time, on a device whose clock is days out', async () => {
  const { url, held } = await newShow();
  const { page, open, seat, sees, selected, secondsLeft } = await newVisitor();
  await page.clock.setSystemTime(Date.now() + 3 * 86_400_000);
  await open(url);
  await seat('A1').click();
  expect(await secondsLeft()).toBeGreaterThan(580);
  expect(await secondsLeft()).toBeLessThanOrEqual(600);

  clock.advance({ minutes: 4 });
  const savedToken = () => page.evaluate(`localStorage['usher:guest:${usher.url}/graphql']`);
  const before = await savedToken();
  await page.clock.setSystemTime(Date.now() - 3 * 86_400_000);
  await open(url);
  expect(await selected()).toEqual(['A1']);
  expect(await secondsLeft()).toBeGreaterThan(340);
  expect(await secondsLeft()).toBeLessThanOrEqual(360);

  // The token looked old, so it was renewed, and the guest is still the hold's owner.
  expect((await savedToken()).split(' ')[0]).not.toBe(before.split(' ')[0]);
  await seat('A2').click();
  await sees('A1 and A2 held.');
  expect(await held()).toEqual(['A1', 'A2']);
});

test('a hold warns before its end, gets more time, runs out, and can be taken again', async () => {
  const { visit, held } = await newShow({ rules: { holdSeconds: 60 } });
  const { page, seat, button, sees, selected, withStatus } = await visit();
  await seat('A1').click();
  await sees('Your seats will be released soon.');
  clock.advance({ seconds: 50 });
  const extended = page.waitForResponse('**/graphql');
  await button('I need more time').click();
  await extended;
  clock.advance({ seconds: 50 });
  expect(await held()).toEqual(['A1']);

  clock.advance({ seconds: 10 });
  await sees('Your time ran out');
  expect([await selected(), await withStatus('HELD')]).toEqual([[], []]);
  await button('Hold A1 again').click();
  await expect.poll(held).toEqual(['A1']);
});

test('a visitor whose token has expired becomes a new guest, over HTTP and the socket', async () => {
  const { url, visit, held } = await newShow({
    startsAt: new Date(clock.now().getTime() + 60 * 86_400_000),
  });
  const { open, seat, withStatus } = await visit();
  await seat('A1').click();
  await expect.poll(held).toEqual(['A1']);
  clock.advance({ days: 31 });
  await open(url);
  await seat('B1').click();
  await expect.poll(() => withStatus('HELD')).toEqual(['B1']);
});

test('when the server restarts during a selection, the page says so and ends up right', async () => {
  const { showId, visit, held } = await newShow();
  const { page, seat, sees, selected, withStatus } = await visit();
  await seat('A1').click();
  await sees('A1 held.');

  await usher.stop();
  await sees('Reconnecting');
  await seat('A2').click();
  // The page is kept away until another customer has chosen, so that no delta can tell it.
  await page.context().setOffline(true);
  usher = await start();
  await holdSeats(usher.operator, showId, ['E1']);
  await page.context().setOffline(false);

  await expect.poll(() => withStatus('HELD')).toEqual(['A1', 'A2', 'E1']);
  await page.getByText('Reconnecting').waitFor({ state: 'detached' });
  expect(await selected()).toEqual(['A1', 'A2']);
  expect(await held()).toEqual(['A1', 'A2', 'E1']);
});

test('a socket that goes silent, as after a sleep, is replaced', async () => {
  const { showId, url } = await newShow();
  const { page, open, withStatus } = await newVisitor();
  const silence: (() => void)[] = [];
  await page.routeWebSocket('**/graphql', (socket) => {
    const server = socket.connectToServer();
    silence.push(() => server.onMessage(() => undefined));
  });
  await page.clock.install();
  await open(url);
  silence[0]();
  await holdSeats(usher.operator, showId, ['E1']);
  expect(await withStatus('HELD')).toEqual([]);

  await page.clock.runFor(24_000);
  await expect.poll(() => withStatus('HELD')).toEqual(['E1']);
});
