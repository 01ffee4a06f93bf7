import { afterAll, expect, test } from 'vitest';
import { startAccounts } from '../support/accounts.ts';
import { axeViolations } from '../support/browser.ts';
import { buildIfStale } from '../support/build.ts';
import { TestClock } from '../support/clock.ts';
import { scratchDirectory } from '../support/databases.ts';
import { create, createShow } from '../support/fixtures.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { startVisitors } from './picker-page.ts';
import { serveHost } from './serve-host.ts';

await buildIfStale();
const [host, accounts] = [await serveHost(await scratchDirectory()), await startAccounts()];
const clock = new TestClock('2027-06-01T09:00:00Z');
const env = { ...accounts.env, USHER_OIDC_CLIENT_ID: 'site', USHER_PAYMENTS: 'sandbox' };
const usher = await startTestUsher({ clock, env: { ...env, USHER_ALLOWED_ORIGINS: host.origin } });
const newVisitor = await startVisitors();
afterAll(() => Promise.all([usher, host, accounts].map((server) => server.stop())));

const shopUrl = (settings) => host.pageUrl({ shop: 'yes', url: usher.url, ...settings });
const tokenOf = (sub: string) => accounts.tokenAt(clock.now(), { sub });
const bookingsOf = async (token: string) =>
  (await usher.client(token).request('{ myBookings { nodes { id } } }')).myBookings.nodes;

async function pay({ page, button, sees }) {
  await page.getByLabel('Name').fill('Zoë O’Neill');
  await page.getByLabel('Email').fill('zoe@example.com');
  await button(/^Pay/).click();
  await button(/approve/i).click();
  await sees('You’re booked');
}

test('an app with no router sells a party of two, and hears of each step', async () => {
  const { showId } = await createShow(usher);
  await holdSeats(usher.operator, showId, ['B1']);
  const visitor = await newVisitor();
  const { page, open, seat, button, sees } = visitor;
  const heard = (event) => expect.poll(() => page.evaluate('events.at(-1)')).toEqual(event);
  await open(shopUrl({ showId, partySize: '2' }));

  await seat('B1').click();
  await heard(['SEATS_UNAVAILABLE', 'B1']);
  await seat('A1').click();
  await heard(['selection', 'A1']);
  expect(await page.textContent('.usher-tooltip')).toBe('A1 Standard · £10.00 · Your seat');
  await page.keyboard.press('Escape');
  await page.locator('.usher-tooltip').waitFor({ state: 'detached' });
  await sees('Choose 2 seats to continue.');
  expect(await button('Continue').isDisabled()).toBe(true);
  clock.advance({ minutes: 11 });
  await heard(['expiry', 'A1']);
  expect(await page.evaluate('events.length')).toBe(4);

  await button('Best seats for 2').click();
  await button('Continue').click();
  await pay(visitor);
  expect(new URL(page.url()).origin).toBe(host.origin);
  expect(await page.getByAltText('QR code').count()).toBe(2);
  expect(await axeViolations(page)).toEqual([]);
  expect(await bookingsOf(await page.evaluate('getToken()'))).toHaveLength(1);
});

test('showtimes list one film, change the day in place, and link to the cinema’s own page', async () => {
  const cinema = { showPageUrl: 'https://roxy.example/shows/{id}' };
  const { showId, cinemaId, hallId, movieId } = await createShow(usher, { cinema });
  await create(usher, 'Show', {
    hallId,
    movieId: await create(usher, 'Movie', { title: 'Another Film', runtimeMinutes: 90 }),
    startsAt: new Date(clock.now().getTime() + 28 * 3600_000),
    prices: [{ category: 'Standard', amount: 1000 }],
  });
  const { page, sees } = await newVisitor();
  const address = shopUrl({ cinemaId, movieId });
  await page.goto(address);
  const time = page.getByRole('link', { name: 'The Long Tide' });
  expect(await time.getAttribute('href')).toBe(`https://roxy.example/shows/${showId}`);
  expect(await page.getByRole('article').count()).toBe(1);
  await page.getByRole('link', { name: 'Today' }).click();
  await sees(/^No shows on/);
  expect(page.url()).toBe(address);
});

test('slots replace a seat, the tooltip, the legend and the basket', async () => {
  const { showId } = await createShow(usher);
  const { page, open, seat, sees } = await newVisitor();
  await open(shopUrl({ showId, custom: 'yes' }));
  expect(await page.locator('[data-seat] circle').count()).toBe(10);
  await sees('Our key: Standard');
  await seat('E1').click();
  await sees('Popcorn for 1?');
  await page.keyboard.press('ArrowRight');
  await sees('E2 costs £10.00');
});

test('the basket follows the token: kept at sign-in and refresh, and gone for the next user', async () => {
  const { showId } = await createShow(usher);
  const { page, open, seat, button, selected, withStatus } = await newVisitor();
  async function signIn(token: string | null, basket: string[]) {
    await page.evaluate((token) => window.signIn(token), token);
    await expect.poll(async () => (await seat('A1').count()) > 0 && selected()).toEqual(basket);
  }
  await open(shopUrl({ showId }));
  await seat('A1').click();
  await expect.poll(() => withStatus('HELD')).toEqual(['A1']);

  const adopted = page.waitForResponse((it) => it.request().postData()?.includes('adoptGuest'));
  await page.evaluate((token) => window.signIn(token), await tokenOf('ann'));
  await adopted;
  await signIn(await tokenOf('bob'), []);
  await signIn(await tokenOf('ann'), ['A1']);
  await button('Continue').click();
  const name = await page.getByLabel('Name').elementHandle();
  await name.fill('Ann');
  clock.advance({ seconds: 1 });
  await page.evaluate((token) => window.signIn(token), await tokenOf('ann'));
  await page.getByLabel('Email').fill('ann@example.com');
  expect(await name.evaluate((input) => input.isConnected)).toBe(true);

  await page.evaluate('signIn(null)');
  await page.getByText('We can’t find that order').waitFor();
  expect(await page.evaluate('Object.values(sessionStorage)')).not.toContain('Ann');
});

test('the hosted checkout takes a hold that is handed off, and explains one that is not', async () => {
  const { showId } = await createShow(usher, { cinema: { name: 'Zenith' } });
  const visitor = await newVisitor();
  const { page, open, seat, button } = visitor;
  await open(shopUrl({ showId, handOff: 'yes' }));
  await seat('A1').click();
  const token = await page.evaluate('getToken()');
  await button('Continue').click();
  await page.getByRole('timer').and(page.locator('.site *')).waitFor();
  expect(page.url()).toMatch(/\/checkout\/[\w-]+$/);

  const stranger = await newVisitor();
  await stranger.page.goto(page.url());
  await stranger.sees('This order was begun somewhere else');
  await expect.poll(() => stranger.page.getByRole('banner').textContent()).toContain('Zenith');

  await pay(visitor);
  expect(await bookingsOf(token)).toHaveLength(1);
  // A hand-off that has run out leaves the site working for a guest.
  clock.advance({ hours: 2 });
  await open(`${usher.url}/shows/${showId}`);
});

test('the hosted site signs a customer in, and sells a show that needs an account', async () => {
  const { showId } = await createShow(usher, { rules: { requireSignIn: true } });
  const visitor = await newVisitor();
  const { page, seat, button, sees } = visitor;
  const signIn = page.getByRole('link', { name: 'Sign in', exact: true });
  await page.goto(`${usher.url}/shows/${showId}`);
  accounts.member = null;
  await signIn.click();
  await sees('We couldn’t sign you in');
  accounts.member = 'cleo';
  await signIn.click();
  await seat('A1').click();
  await button('Continue').click();
  await pay(visitor);
  expect(await bookingsOf(await tokenOf('cleo'))).toHaveLength(1);

  await page.getByRole('link', { name: 'Your bookings' }).click();
  await sees('Coming up');
  await button('Sign out').click();
  await sees('No bookings yet');
});

test('a page on an origin that is not allowed names the setting', async () => {
  const { showId } = await createShow(usher);
  const { page, sees } = await newVisitor();
  const origin = host.origin.replace('127.0.0.1', 'localhost');
  await page.goto(shopUrl({ showId }).replace(host.origin, origin));
  await sees(new RegExp(`^${origin}: .*USHER_ALLOWED_ORIGINS`));
});
