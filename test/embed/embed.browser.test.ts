import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { startVisitors } from '../react/picker-page.ts';
import { signIn } from '../staff/desk.ts';
import { axeViolations, PHONE, sidewaysScroll } from '../support/browser.ts';
import { buildIfStale } from '../support/build.ts';
import { TestClock } from '../support/clock.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { cancelBooking, holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { soldOutShow } from '../support/waitlist.ts';
import { servePages } from './serve-pages.ts';

const EVENTS = ['show', 'selection', 'refusal', 'expiry', 'checkout', 'booking'];

await buildIfStale();
const site = await servePages();
const clock = new TestClock('2027-06-01T09:00:00Z');
const env = { USHER_PAYMENTS: 'sandbox', USHER_ALLOWED_ORIGINS: site.origin };
const usher = await startTestUsher({ clock, env });
const newVisitor = await startVisitors();
afterAll(() => Promise.all([usher.stop(), site.stop()]));

const seatsOf = (showId: string, more = '') =>
  `<usher-seats show="${showId}" ${more}></usher-seats>`;
const pageWith = (body: string, options?) => site.page(usher.url, body, options);

/** The events that reach the document, on every page that is loaded. */
async function listen({ page }) {
  const heard = [];
  await page.exposeFunction('hear', (type, detail) => heard.push({ type, ...detail }));
  await page.addInitScript((types) => {
    for (const type of types) {
      document.addEventListener(`usher-${type}`, ({ detail }) => window.hear(type, detail));
    }
  }, EVENTS);
  return heard;
}

async function pay({ page, button, sees }) {
  await page.getByLabel('Name').fill('Zoë O’Neill');
  await page.getByLabel('Email').fill('zoe@example.com');
  await button(/^Pay/).click();
  await button(/approve/i).click();
  await sees('You’re booked');
}

test('two lines sell a ticket, with no cookie, and the page hears of each step', async () => {
  const { showId } = await createShow(usher);
  const visitor = await newVisitor();
  const { page, open, seat, button, sees, selected, withStatus } = visitor;
  const heard = await listen(visitor);
  const hears = (event) => expect.poll(() => heard.at(-1)).toMatchObject({ showId, ...event });
  const css = 'header, footer { height: 3000px }';
  await open(`${pageWith(`<header></header>${seatsOf(showId)}<footer>`, { css })}?p=a%20b&draft`);

  await holdSeats(usher.operator, showId, ['B1']);
  await expect.poll(() => withStatus('HELD')).toEqual(['B1']);
  await seat('B1').click();
  await hears({ type: 'refusal', code: 'SEATS_UNAVAILABLE', seats: ['B1'] });
  await seat('A1').click();
  await hears({ type: 'selection', seats: ['A1'], total: { amount: 1000, currency: 'GBP' } });
  clock.advance({ minutes: 11 });
  await hears({ type: 'expiry', seats: ['A1'] });

  await seat('C1').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await button('Continue').click();
  await hears({ type: 'checkout', seats: ['C1', 'C2'] });
  await page.getByLabel('Name').waitFor();
  await page.goBack();
  await expect.poll(selected).toEqual(['C1', 'C2']);
  await button('Continue').click();
  await pay(visitor);
  expect(page.url()).toContain('index.html?p=a%20b&draft&usher=');
  expect(await page.getByAltText('QR code').count()).toBe(2);
  const { y } = await page.getByText('You’re booked').boundingBox();
  expect(y > 0 && y < 300).toBe(true);

  await page.evaluate(() => {
    document.querySelector('header').textContent = 'Our menu';
    const qrCode = document.querySelector('usher-seats').shadowRoot.querySelector('[alt*=QR]');
    const shown = () =>
      [qrCode, document.querySelector('header')].map((it) => it.checkVisibility());
    window.print = () => addEventListener('beforeprint', () => (window.printed = shown()));
  });
  await button('Print tickets').click();
  await page.pdf();
  expect(await page.evaluate('printed')).toEqual([true, false]);
  await sees('Our menu');

  await page.reload();
  await sees('You’re booked');
  const total = { amount: 2000, currency: 'GBP' };
  expect(heard.filter(({ type }) => type === 'booking')).toEqual([
    { type: 'booking', showId, holdId: expect.any(String), seats: ['C1', 'C2'], total },
  ]);
  expect(await page.context().cookies()).toEqual([]);
  expect(page.frames()).toHaveLength(1);
});

test('a customer adds a seat to their booking, and pays for it, without leaving the page', async () => {
  const { showId } = await createShow(usher);
  const visitor = await newVisitor();
  const { page, open, seat, button } = visitor;
  await open(pageWith(seatsOf(showId)));
  await seat('C1').click();
  await button('Continue').click();
  await pay(visitor);
  await finishJobs(usher);

  await button('Change seats or show').click();
  await button('Other seats for this show').click();
  for (const label of ['C1', 'C2']) await seat(label).click();
  await button('See the difference').click();
  await button('Pay £10.00').click();
  await button(/approve/i).click();
  await page.getByAltText('QR code for seat C2').waitFor();
  expect(page.url()).toContain(site.origin);
  expect(await takenSeats(usher.operator, showId)).toEqual({ C1: 'BOOKED', C2: 'BOOKED' });
});

test('the plain HTML example goes from showtimes to a ticket on a phone', async () => {
  const { cinemaId } = await createShow(usher, { seats: grid(8, 20) });
  const visitor = await newVisitor(PHONE);
  const { page, seat, button, sees } = visitor;
  const time = page.getByRole('link', { name: /The Long Tide, / });
  await page.goto(await site.example(usher.url, cinemaId));
  await page.getByRole('link', { name: 'Today' }).click();
  await sees(/^No shows on/);
  await page.getByRole('link', { name: /^See / }).click();
  await time.click();
  await page.getByRole('link', { name: 'other shows' }).click();
  await time.click();
  await seat('A1').tap();
  await expect.poll(() => page.locator('body > header output').textContent()).toBe('A1');
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
  await button('Continue').click();
  await page.getByRole('link', { name: 'Change seats' }).click();
  await button('Continue').click();
  await pay(visitor);
  await sees('Enjoy the film!');
});

test('elements on one page share a customer, and each has its own language and step', async () => {
  const [one, other] = [await createShow(usher), await createShow(usher)];
  const { page, button } = await newVisitor();
  const [first, twin, second] = ['#first', '#twin', '#second'].map((id) => page.locator(id));
  const body = `${seatsOf(one.showId, 'id="first"')} ${seatsOf(one.showId, 'id="twin"')}
    <script type="module" src="${usher.url}/embed.js"></script>
    <div lang="de">${seatsOf(other.showId, 'id="second"')}</div>`;
  await page.goto(pageWith(body));
  await expect.poll(() => page.getByRole('grid').count()).toBe(3);

  let signIns = 0;
  page.on('request', (it) => (signIns += Number(it.postData()?.includes('signInAsGuest') ?? 0)));
  await page
    .locator(':is(#first, #second) [data-seat=A1]')
    .evaluateAll((seats) =>
      seats.forEach((seat) => seat.dispatchEvent(new MouseEvent('click', { bubbles: true }))),
    );
  await twin.locator('[data-seat=A1][aria-selected=true]').waitFor();
  await second.getByRole('button', { name: 'Weiter' }).click();
  await second.getByLabel('E-Mail').waitFor();
  expect(signIns).toBe(1);
  expect(await first.getByRole('grid').count()).toBe(1);

  await page.evaluate('document.documentElement.lang = "fr"');
  await button('Continuer').first().waitFor();
  await first.evaluate((element, id) => element.setAttribute('show', id), other.showId);
  await first.getByLabel('Nom').waitFor();
});

test('a sold-out show takes a party on its waitlist, and books the offer', async () => {
  const { showId, bookings } = await soldOutShow(usher);
  const { page, open, button, sees } = await newVisitor();
  await open(pageWith(seatsOf(showId)));
  await button('Join the waitlist').click();
  await page.locator('input:focus').waitFor();
  await page.getByLabel('Email').fill('ann@example.com');
  await page.keyboard.press('Enter');
  await sees('You’re number 1');
  await cancelBooking(usher.operator, bookings[0].id);
  await sees(/We’re holding/);
  await button('Continue').click();
  await page.getByLabel('Name').fill('Ann');
  await page.keyboard.press('Enter');
  await sees('You’re booked');
});

test('a page’s styles change nothing but the theme’s properties', async () => {
  const { showId } = await createShow(usher);
  const theme = `html { --usher-accent: rgb(0, 100, 0); --usher-font: serif }
    body { margin: 0; background: white !important }`;
  const hostile = `html { font-size: 62.5% } main { display: flex }
    * { color: lime !important; font: italic 900 9px/4 monospace !important; box-sizing: content-box;
        letter-spacing: 5px !important; text-transform: uppercase; text-align: right; text-indent: 2em;
        white-space: pre; text-shadow: 2px 2px red; fill: red; stroke: red; cursor: wait }
    div, button, svg, p, .usher, .usher-picker { display: none !important }`;
  const { page, open, seat } = await newVisitor();
  async function picture(css: string) {
    await open(pageWith(`<main>${seatsOf(showId)}</main>`, { css }));
    return page.locator('usher-seats').screenshot();
  }
  expect((await picture(theme + hostile)).equals(await picture(theme))).toBe(true);
  await seat('A1').click();
  await page.getByRole('button', { name: 'Continue' }).click();
  // The checkout's styles come later, and must leave the theme as it is.
  await page.getByLabel('Name').waitFor();
  expect((await page.locator('.usher-poster').boundingBox()).width).toBeLessThan(100);
  const colour = (button) => getComputedStyle(button).backgroundColor;
  expect(await page.locator('.usher-primary').evaluate(colour)).toBe('rgb(0, 100, 0)');
});

test.each(['en', 'de', 'fr', 'es'])('the first seat costs at most 60 kB in %s', async (lang) => {
  const { showId } = await createShow(usher, { seats: grid(10, 20) });
  const { page, open } = await newVisitor();
  const bodies: Promise<Buffer>[] = [];
  const uncompressed: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (!response.url().startsWith(usher.url)) return;
    bodies.push(response.body());
    if (!response.headers()['content-encoding']) uncompressed.push(response.body());
  });
  await open(pageWith(seatsOf(showId), { lang }));
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  const total = sizes.reduce((sum, size) => sum + size);

  expect(total).toBeGreaterThan(30_000);
  expect(total).toBeLessThanOrEqual(60_000);
  expect(Buffer.concat(await Promise.all(uncompressed)).length).toBeLessThan(2000);
});

test('a page can take over a showtime’s click, under a policy of nonces', async () => {
  const { showId, cinemaId, movieId } = await createShow(usher);
  const visitor = await newVisitor();
  const heard = await listen(visitor);
  const element = `<usher-showtimes cinema="${cinemaId}" movie="${movieId}"></usher-showtimes>`;
  const address = pageWith(element, { nonce: 'c2VjcmV0' });
  const { page, open } = visitor;
  await page.goto(address);
  await page.evaluate(() => addEventListener('usher-show', (event) => event.preventDefault()));
  const time = page.getByRole('link', { name: /The Long Tide, / });
  await time.click();
  await expect.poll(() => heard).toEqual([{ type: 'show', showId }]);
  expect(page.url()).toBe(address);
  await open(await time.getAttribute('href'));
});

test('a mistake in the page is explained, and an editor’s curly quotes are forgiven', async () => {
  const { showId } = await createShow(usher);
  const { page, open, sees } = await newVisitor();
  const address = pageWith(`<usher-seats show=”${showId}”></usher-seats>
    <usher-seats></usher-seats> ${seatsOf('SHOW_ID')} <usher-showtimes></usher-showtimes>`);
  await open(address);
  await sees('We can’t find that cinema');
  await expect.poll(() => page.getByText('This show could not be found').count()).toBe(2);

  await page.goto(`${address}?usher=${showId}&usher-checkout=gone`);
  await page.getByRole('button', { name: 'Choose seats again' }).click();
  await page.getByRole('grid').waitFor();
});

test('both elements name the setting on an origin that is not allowed', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const { page } = await newVisitor();
  const address = pageWith(`${seatsOf(showId)}<usher-showtimes cinema="${cinemaId}">`);
  await page.goto(address.replace('localhost', '127.0.0.1'));
  const refusals = page.getByText(/^http:\/\/127.0.0.1:\d+: .*USHER_ALLOWED_ORIGINS/);
  await expect.poll(() => refusals.count()).toBe(2);
});

test('the manager’s desk gives the lines to copy', async () => {
  const { showId, cinemaId, movieId } = await createShow(usher, { cinema: { name: 'Alhambra' } });
  const { page } = await newVisitor({ permissions: ['clipboard-read', 'clipboard-write'] });
  const script = `<script async src="${usher.url}/embed.js"></script>\n`;
  async function copied(name: string) {
    const card = page.getByRole('region', { name });
    await card.getByRole('button', { name: 'Copy the code' }).click();
    await card.getByText('Copied.').waitFor();
    return page.evaluate('navigator.clipboard.readText()');
  }
  await page.goto(`${usher.url}/staff/embed`);
  await signIn(page, usher.operator);
  await page.getByLabel('Film').selectOption(movieId);
  expect(await copied('Showtimes')).toBe(
    `${script}<usher-showtimes cinema="${cinemaId}" movie="${movieId}"></usher-showtimes>`,
  );
  await page.getByRole('button', { name: 'Day after' }).click();
  expect(await copied('One show')).toBe(`${script}<usher-seats show="${showId}"></usher-seats>`);
  expect(await axeViolations(page)).toEqual([]);
});
