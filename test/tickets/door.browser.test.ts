import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { KEY_RECHECK_SECONDS } from '../../src/features/access/credentials.ts';
import { button, expectAccessible, heading, link, startSite } from '../site/support.ts';
import { axeViolations, PHONE } from '../support/browser.ts';
import { CINEMA, create, createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { sellAtTill, signIn } from '../staff/desk.ts';
import { scansOf } from './scanners.ts';

const { usher, open } = await startSite();

async function openDoor(otherCinemaIds: string[] = []) {
  const { showId, cinemaId, hallId, movieId } = await createShow(usher, {
    startsAt: '2027-06-01T09:30:00Z',
    cinema: { locale: 'en-GB' },
    prices: [{ category: 'Standard', ticketType: 'Student', amount: 800, doorNote: 'Ask for ID' }],
  });
  const { seats } = await sellAtTill(usher.operator, showId, ['C1', 'C2'], {
    contact: { name: 'Sam Okafor' },
  });
  const key = await keyHolder(usher, 'DOOR', [cinemaId, ...otherCinemaIds]);
  const page = await open('/staff', PHONE);
  await page.evaluate(`localStorage.setItem('usher:staff:cinema', '${cinemaId}')`);
  await signIn(page, key);
  await page.getByText('0 of 2 in').waitFor();
  return { page, key, seats, hallId, movieId };
}

const verdict = (page: Page) => expect.poll(() => page.locator('.verdict').textContent());
const scan = (page: Page, code: string) => page.keyboard.type(`${code}\n`);

test('a scanner admits a ticket once, a mistake is undone, and the count follows other doors', async () => {
  const { page, seats } = await openDoor();
  await scan(page, seats[0].code);
  await verdict(page).toMatch(/Admitted.*C1.*Student.*Ask for ID/);
  await page.getByText('1 of 2 in').waitFor();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await page.getByText('0 of 2 in').waitFor();

  await scan(page, seats[0].code.toLowerCase());
  await verdict(page).toMatch('Admitted');
  await scan(page, seats[0].code);
  await verdict(page).toMatch(/Already used.*10:00/);
  expect(await axeViolations(page)).toEqual([]);
  await scan(page, '5012345678900');
  await verdict(page).toMatch('Not a ticket');

  await usher.operator.request(
    'mutation ($code: String!) { checkIn(input: { code: $code }) { __typename } }',
    { code: seats[1].code },
  );
  await page.getByText('2 of 2 in').waitFor();
});

test('a ticket for a later show is too early, or wrong at the door of one show, with its time', async () => {
  const { page, hallId, movieId } = await openDoor();
  const prices = [{ category: 'Standard', amount: 800 }];
  const later = { hallId, movieId, prices, startsAt: '2027-06-01T19:00:00Z' };
  const { seats } = await sellAtTill(usher.operator, await create(usher, 'Show', later), ['A1']);
  await scan(page, seats[0].code);
  await verdict(page).toMatch(/^Too early.*is for 20:00.*The Long Tide/);
  await page.getByLabel('Admit to').selectOption({ index: 1 });
  await scan(page, seats[0].code);
  await verdict(page).toMatch(/^Wrong show.*is for 20:00/);
});

test("another cinema's ticket and tomorrow's are turned away, even by a key that reaches them", async () => {
  const other = await createShow(usher, {
    startsAt: '2027-06-01T09:30:00Z',
    cinema: { name: 'Astoria' },
  });
  const { page, hallId, movieId } = await openDoor([other.cinemaId]);
  await scan(page, (await sellAtTill(usher.operator, other.showId, ['A1'])).seats[0].code);
  await verdict(page).toMatch(/^Wrong cinema.*Astoria/);

  const show = { hallId, movieId, prices: [{ category: 'Standard', amount: 800 }] };
  await create(usher, 'Show', { ...show, startsAt: '2027-06-01T23:15:00Z' });
  const tomorrow = await create(usher, 'Show', { ...show, startsAt: '2027-06-02T08:00:00Z' });
  await page.goto(`${usher.url}/staff/door?show=${tomorrow}`);
  await expect
    .poll(() => page.getByLabel('Admit to').getByRole('option').allTextContents())
    .toEqual([/^Any/, /^10:30/, /2 June, 0?0:15/].map((text) => expect.stringMatching(text)));
  await scan(page, (await sellAtTill(usher.operator, tomorrow, ['A1'])).seats[0].code);
  await verdict(page).toMatch(/^Too early.*2 June/);
});

test('a guest with no ticket is found by name, and a party comes in at one press', async () => {
  const { page, seats } = await openDoor();
  await scan(page, 'okafor');
  await button(page, 'Admit all 2').waitFor();
  await expectAccessible(page);
  await button(page, 'Admit all 2').click();
  await verdict(page).toMatch(/Admitted 2.*C1, C2.*2 × Student.*Ask for ID/);
  await button(page, 'Undo').click();
  await verdict(page).toMatch('C1, C2 can be scanned again');

  await scan(page, seats[1].code);
  await button(page, 'Admit the other 1').click();
  await verdict(page).toMatch(/Admitted.*C1/);
  await page.getByText('2 of 2 in').waitFor();
});

test('a scanner on any keyboard layout is heard, wherever the focus is', async () => {
  const { page, seats } = await openDoor();
  const keyboard = await page.context().newCDPSession(page);
  for (const typed of scansOf(seats[0].code)) {
    for (const key of typed) {
      await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
    }
    expect(await page.getByLabel('Ticket code').inputValue()).toBe(typed);
    await page.keyboard.press('Enter');
    await button(page, 'Undo').click();
    await verdict(page).toMatch('C1 can be scanned again');
  }
});

test('without an answer nobody is admitted, and a scan whose answer was lost is not held against them', async () => {
  const { page, seats } = await openDoor();
  await scan(page, seats[0].code);
  await verdict(page).toMatch('Admitted');
  await page.context().setOffline(true);
  await page.getByText('No connection. What you see').waitFor();
  await expect
    .poll(() => page.locator('.verdict').textContent(), { timeout: 3000 })
    .toMatch('Last in: C1');
  await scan(page, seats[1].code);
  await verdict(page).toMatch(/^No connection/);
  await page.context().setOffline(false);

  await page.route('**/graphql', (route) =>
    route.fetch().then(
      () => route.abort(),
      () => {},
    ),
  );
  await button(page, 'Try again').click();
  await page.getByText('2 of 2 in').waitFor();
  await verdict(page).toMatch(/^No connection/);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await scan(page, seats[1].code);
  await verdict(page).toMatch(/Admitted.*C2/);
});

test("the camera reads a ticket's QR code once, however long it stays in view", async () => {
  const { page, seats } = await openDoor();
  const scans = [];
  page.on('request', (request) => request.postData()?.includes('CheckIn') && scans.push(request));
  await page.evaluate(`{
    const view = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const pen = view.getContext('2d');
    window.ticket = new Image();
    setInterval(() => {
      pen.setTransform(1, 0.1, -0.1, 1, 220, 90);
      pen.drawImage(ticket, 0, 0, 260, 260);
    }, 50);
    window.stream = view.captureStream();
    navigator.mediaDevices.getUserMedia = async () => stream;
  }`);
  await button(page, 'Scan with the camera').click();
  for (const [index, { qrImage }] of seats.entries()) {
    await page.evaluate(`ticket.src = '${qrImage}'`);
    await page.getByText(`${index + 1} of 2 in`).waitFor();
    await page.waitForFunction(
      (until) => globalThis.document.querySelector('video').currentTime > until,
      (await page.locator('video').evaluate((video) => video.currentTime)) + 0.4,
    );
  }
  await verdict(page).toMatch(/Admitted.*C2/);
  expect(scans).toHaveLength(2);
  await button(page, 'Stop the camera').click();
  await expect.poll(() => page.evaluate('stream.active')).toBe(false);
});

test('a door key opens the door alone, lasts across a reload, and is signed out once revoked', async () => {
  const { page, key, seats } = await openDoor();
  expect(await page.getByRole('link').count()).toBe(0);
  await page.goto(`${usher.url}/staff/schedule`);
  await heading(page, 'Your key doesn’t open this page').waitFor();
  expect(await page.getByRole('link').allInnerTexts()).toEqual(['Door']);
  await link(page, 'Door').click();

  await mutate(usher.operator, 'revokeApiKey', { apiKeyId: key.id });
  usher.clock.advance({ seconds: KEY_RECHECK_SECONDS });
  await scan(page, seats[0].code);
  await page.getByText('Your key no longer works').waitFor();
  expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain(key.token);
  expect(await page.getByLabel('Your key').getAttribute('type')).toBe('password');
  await signIn(page, key);
  await page.getByText('That key isn’t known here').waitFor();
  await signIn(page, await keyHolder(usher, 'PARTNER'));
  await page.getByText('That isn’t a staff key').waitFor();
  expect(await axeViolations(page)).toEqual([]);
});

test('a scan that fails after its person has signed out causes no script error', async () => {
  const { page, key, seats } = await openDoor();
  const scans = [];
  await page.route('**/graphql', (route) =>
    route.request().postData()?.includes('checkIn(') ? scans.push(route) : route.continue(),
  );
  await scan(page, seats[0].code);
  await expect.poll(() => scans).toHaveLength(1);
  await button(page, 'Sign out').click();
  await page.getByLabel('Your key').waitFor();

  await mutate(usher.operator, 'revokeApiKey', { apiKeyId: key.id });
  usher.clock.advance({ seconds: KEY_RECHECK_SECONDS });
  await scans[0].fulfill({ response: await scans[0].fetch() });
  await signIn(page, key);
  await page.getByText('That key isn’t known here').waitFor();
});

test('a key offers its own cinemas and no others, and the choice is kept', async () => {
  const ids = [];
  for (const name of ['Astor', 'Bijou', 'Coronet'])
    ids.push(await create(usher, 'Cinema', { ...CINEMA, name }));
  const page = await signIn(
    await open('/staff/settings'),
    await keyHolder(usher, 'MANAGER', ids.slice(0, 2)),
  );
  const choice = page.getByRole('combobox', { name: 'Cinema' });
  await choice.selectOption('Bijou');
  expect(await choice.getByRole('option').allTextContents()).toEqual(['Astor', 'Bijou']);
  await page.reload();
  expect(await page.getByLabel('Name').inputValue()).toBe('Bijou');

  await button(page, 'Sign out').click();
  await signIn(page, await keyHolder(usher, 'MANAGER', [ids[2]]));
  expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('Coronet');
  expect(await page.content()).not.toMatch(/Astor|Bijou/);
});

test('customers download none of the staff pages', async () => {
  /** A page's scripts and styles, with whatever they could load later. */
  async function codeOf(path: string, seen = new Set<string>()): Promise<string> {
    seen.add(path);
    let code = await (await fetch(`${usher.url}${path}`)).text();
    for (const [file] of code.matchAll(/[\w-]+-[\w-]{8}\.(?:js|css)\b/g)) {
      if (!seen.has(`/assets/${file}`)) code += await codeOf(`/assets/${file}`, seen);
    }
    return code;
  }
  const [customers, staff] = [await codeOf('/'), await codeOf('/staff')];
  const within = (code: string) =>
    ['Staff sign-in', 'mutation CheckIn', 'mergeMovies', '.verdict', 'getUserMedia'].filter(
      (mark) => code.includes(mark),
    );
  expect(within(staff)).toHaveLength(5);
  expect(within(customers)).toEqual([]);
  expect(customers).toContain('signInAsGuest');

  const [site, desk] = await Promise.all(
    ['/', '/staff/door'].map((path) => fetch(usher.url + path)),
  );
  const policy = 'content-security-policy';
  expect(desk.headers.get(policy)).toBe(site.headers.get(policy));
});
