import type { Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { languageFor } from '../../src/messages/languages.ts';
import { button, expectAccessible, heading, seat, startSite } from '../site/support.ts';
import { DESKTOP } from '../support/browser.ts';
import { create, createShow, grid, mutate } from '../support/fixtures.ts';
import { startMailbox } from '../support/mailbox.ts';
import { holdSeats } from '../support/sales.ts';
import { addLanguage, namesIn } from './support.ts';

const mailbox = await startMailbox();
afterAll(() => mailbox.close());
const { usher, open } = await startSite({
  SMTP_URL: mailbox.url,
  USHER_MAIL_FROM: 'tickets@usher.example',
});

const startsAt = '2027-06-02T18:00:00Z';

test("the site follows the browser's language, then the customer's choice, and so does their mail", async () => {
  const { showId } = await createShow(usher, {
    startsAt,
    cinema: { locale: 'en-GB' },
    rules: { maxSeatsPerCustomer: 2 },
  });
  const page = await open(`/shows/${showId}`, { ...DESKTOP, locale: 'de-DE' });
  await page.getByText('Mittwoch, 2. Juni, 19:00').waitFor();
  for (const label of ['A1', 'A2']) await seat(page, label).click();
  await page.getByText('Summe · 2 Plätze').waitFor();
  expect(await seat(page, 'A1').getAttribute('aria-label')).toMatch(
    /^Reihe A, Platz 1, Standard, 10,00\s£, Ihr Platz$/,
  );
  await seat(page, 'A3').click();
  await page.getByText('liegt die Grenze bei 2 pro Person').waitFor();
  await expectAccessible(page);

  await page.getByLabel('Sprache').selectOption('Français');
  await button(page, 'Continuer').click();
  await page.reload();
  await page.getByLabel('Nom').fill('Zoé');
  await page.getByLabel('E-mail').fill('zoe@example.com');
  await button(page, /^Payer 20,00/).click();
  await button(page, 'Accepter').click();
  await heading(page, 'C’est réservé').waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('fr');
  await mailbox.find('zoe@example.com', 'Vos billets');
});

test('a reader of English downloads no other language, and one that fails to load is English', async () => {
  const { showId } = await createShow(usher, { startsAt });
  const page = await open(`/shows/${showId}?lang=no+such+tag`);
  const loaded = () =>
    page.evaluate<string>('performance.getEntries().map((it) => it.name).join()');
  await seat(page, 'A1').waitFor();
  expect(await loaded()).not.toMatch(/translate|PageLanguage/);

  await page.route(/PageLanguage/, (route) => route.abort());
  await page.goto(`${usher.url}/shows/${showId}?lang=es`);
  await heading(page, 'Your seats').waitFor();
  await page.unrouteAll();
  await heading(page, 'Tus asientos').waitFor();
  expect(await loaded()).toMatch(/translate/);

  await page.route(/translate/, (route) => route.abort());
  await page.reload();
  await heading(page, 'Your seats').waitFor();
  await page.waitForRequest(/PageLanguage/);
});

test('the picker and the showtimes fit a narrow column of a wide page, in long words too', async () => {
  const seats = grid(2, 4).map((one, i) => (i === 0 ? { ...one, access: 'WHEELCHAIR' } : one));
  const cinema = { onlineFee: 100 };
  const { showId, cinemaId } = await createShow(usher, { startsAt, seats, cinema });
  const page = await open(`/shows/${showId}?lang=es`);
  await seat(page, 'B1').click();
  const picker = page.locator('.usher-picker');
  await page.locator('.usher-total small').waitFor();
  await picker.evaluate(({ style }) => (style.width = '370px'));
  const total = await page.locator('.usher-total').boundingBox();
  expect((await button(page, 'Continuar').boundingBox()).x).toBeGreaterThan(total.x + total.width);
  await picker.evaluate(({ style }) => (style.width = '260px'));
  expect(await picker.evaluate(({ scrollWidth }) => scrollWidth)).toBe(260);
  const zoom = await page.locator('.usher-zoom').boundingBox();
  const key = await page.locator('.usher-legend ul').last().boundingBox();
  expect(key.y).toBeGreaterThan(zoom.y + zoom.height);

  await page.goto(`${usher.url}/cinemas/${cinemaId}`);
  await page.locator('.usher-page').evaluate(({ style }) => (style.width = '300px'));
  expect((await page.locator('.usher-poster').boundingBox()).width).toBeLessThan(100);
});

/** Every message in Arabic letters with its values, so that Latin letters can only come from code. */
const PSEUDO = Object.fromEntries(
  Object.entries(languageFor('de').translation).map(([section, messages]) => [
    section,
    Object.fromEntries(
      Object.entries(messages).map(([key, message]) => {
        const selectors = [...message.matchAll(/\{(\w+), select/g)].map((match) => match[1]);
        const values = namesIn(message).filter((name) => !selectors.includes(name));
        const words = message.includes('<a>') ? 'نص <a>رابط</a>' : 'نص';
        return [key, [words, ...new Set(values.map((name) => `{${name}}`))].join(' ')];
      }),
    ),
  ]),
);

/** Codes, seat labels and addresses are no words, and the menu names each language in itself. */
const wordsOf = (text: string) => text.replace(/\S+(@|:\/\/)\S+/g, '').match(/[A-Za-z][a-z]+/g);

async function expectNoEnglish(page: Page, once: string) {
  await page.locator(once).first().waitFor();
  const text = await page.locator('body').evaluate((body) => {
    const copy = body.cloneNode(true);
    for (const it of copy.querySelectorAll('.language-choice > *, noscript')) it.remove();
    const labels = [...copy.querySelectorAll('[aria-label], [alt]')].map(
      (it) => it.getAttribute('aria-label') ?? it.getAttribute('alt'),
    );
    return [body.ownerDocument.title, copy.textContent, ...labels].join(' ');
  });
  expect(wordsOf(text), once).toBeNull();
}

test('in a right-to-left pseudo-language, no English is left and the seats are not mirrored', async () => {
  onTestFinished(addLanguage('ar-XB', PSEUDO));
  const url = 'https://cinema.example/terms';
  const cinemaId = await create(usher, 'Cinema', {
    ...{ name: 'سينما', city: 'مدينة', timeZone: 'Europe/London', currency: 'GBP', locale: 'en' },
    ...{ termsUrl: url, privacyUrl: url, taxNumber: '1', onlineFee: 50, taxRateBasisPoints: 2000 },
  });
  const seats = grid(3, 8).map((it) => ({ ...it, category: 'عادي' }));
  const hallId = await create(usher, 'Hall', { cinemaId, name: 'قاعة', seats });
  const movieId = await create(usher, 'Movie', { title: 'فيلم', runtimeMinutes: 95 });
  await mutate(usher.operator, 'updateMovie', { movieId, certificate: '15', synopsis: 'قصة' });
  const prices = [{ category: 'عادي', ticketType: 'بالغ', amount: 1000 }];
  const show = { hallId, movieId, startsAt, prices, language: 'fr', subtitleLanguage: 'de' };
  const showId = await create(usher, 'Show', show);
  await holdSeats(usher.operator, showId, ['C1']);

  const page = await open(`/shows/${showId}?lang=ar-XB`);
  await seat(page, 'A2').click();
  await expectNoEnglish(page, '.usher-note');
  expect(await page.locator('html').getAttribute('dir')).toBe('rtl');
  const leftOf = async (selector: string) => (await page.locator(selector).boundingBox()).x;
  expect(await leftOf('.usher-panel')).toBeLessThan(await leftOf('.usher-stage'));
  expect(await leftOf('[data-seat="A1"]')).toBeLessThan(await leftOf('[data-seat="A2"]'));
  await page.keyboard.press('ArrowLeft');
  expect(await page.locator(':focus').getAttribute('data-seat')).toBe('A1');
  await page.keyboard.press('Enter');

  await page.locator('.usher-checkout button[aria-disabled="false"]').click();
  await page.locator('.usher-contact-form button.usher-primary').click();
  await expectNoEnglish(page, '.usher-field-error:not(:empty)');
  await page.locator('[name="name"]').fill('ليلى');
  await page.locator('[name="email"]').fill('leila@example.com');
  await page.locator('.usher-contact-form button.usher-primary').click();
  await expectNoEnglish(page, '[value="approve"]');
  await page.locator('[value="approve"]').click();
  await page.locator('.usher-cancellation button').last().click();
  await expectNoEnglish(page, 'dialog');

  const mail = await mailbox.find('leila@example.com', 'نص');
  expect(wordsOf(`${mail.subject} ${mail.text}`)).toBeNull();
  expect(mail.html).toContain('dir="rtl"');

  await page.goto(`${usher.url}/bookings`);
  await expectNoEnglish(page, '.usher-own-booking');
  await page.goto(`${usher.url}/nowhere`);
  await expectNoEnglish(page, '.usher-message h1');
});
