import { afterAll, expect, test, vi } from 'vitest';
import { buildIfStale } from '../support/build.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { TestClock } from '../support/clock.ts';
import { startTestUsher } from '../support/usher.ts';

await buildIfStale();
const usher = await startTestUsher({ clock: new TestClock('2027-06-01T12:00:00Z') });
afterAll(usher.stop);

async function visit(path: string) {
  const response = await fetch(usher.url + path, { headers: { accept: 'text/html' } });
  const html = await response.text();
  const json = /<script type="application\/ld\+json">(.*?)<\/script>/s.exec(html)?.[1];
  return {
    status: response.status,
    headers: response.headers,
    html,
    event: json && JSON.parse(json),
  };
}

test('pages that exist are 200, under a policy that allows no inline code and no framing', async () => {
  const { cinemaId, showId } = await createShow(usher);
  for (const path of [
    '/',
    `/cinemas/${cinemaId}?date=2027-06-02`,
    `/shows/${showId}/`,
    '/bookings',
  ]) {
    const { status, headers } = await visit(path);
    expect(status, path).toBe(200);
    const policy = headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self';");
    expect(policy).toContain("frame-ancestors 'none'");
    expect(headers.get('referrer-policy')).toBe('same-origin');
  }
});

test.each([
  '/nothing',
  '/shows/none',
  '/shows/',
  '/shows/%00',
  '/cinemas/none',
  '/bookings/none',
  '/checkout/a/b',
])('%s is a 404 that still loads the site', async (path) => {
  const { status, html } = await visit(path);
  expect(status).toBe(404);
  expect(html).toContain('<script type="module"');
});

test('a show is described to search engines, on its cinema’s clock and with whole prices', async () => {
  const { showId } = await createShow(usher, {
    cinema: { onlineFee: 50, latitude: 53.8, longitude: -1.5 },
    prices: [
      { category: 'Standard', amount: 1200 },
      { category: 'Standard', ticketType: 'Child', amount: 700 },
      { category: 'Standard', ticketType: 'Staff', amount: 100, channels: ['TILL'] },
    ],
  });
  expect((await visit(`/shows/${showId}`)).event).toMatchObject({
    '@type': 'ScreeningEvent',
    url: `${usher.url}/shows/${showId}`,
    startDate: '2027-06-02T13:00:00+01:00',
    workPresented: { name: 'The Long Tide', duration: 'PT120M' },
    location: { name: 'Roxy', geo: { latitude: 53.8, longitude: -1.5 } },
    offers: { lowPrice: 7.5, highPrice: 12.5, availability: 'https://schema.org/InStock' },
  });
});

test('a price in a currency without decimals is not divided', async () => {
  const { showId } = await createShow(usher, { cinema: { currency: 'JPY' } });
  expect((await visit(`/shows/${showId}`)).event.offers.lowPrice).toBe(1000);
});

test('a cancelled show says so, and offers nothing', async () => {
  const { showId } = await createShow(usher);
  await mutate(usher.operator, 'cancelShow', { showId });
  const { event } = await visit(`/shows/${showId}`);
  expect(event.eventStatus).toBe('https://schema.org/EventCancelled');
  expect(event).not.toHaveProperty('offers');
});

test('a draft cannot be told from a show that does not exist', async () => {
  const { showId } = await createShow(usher, { show: { draft: true } });
  const draft = await visit(`/shows/${showId}`);
  expect(draft.status).toBe(404);
  expect(draft.html).toBe((await visit('/shows/none')).html);
});

test('a title with markup stays text', async () => {
  const { showId, movieId } = await createShow(usher);
  const title = `</script></title><b>"Tom" & $' Jerry`;
  await mutate(usher.operator, 'updateMovie', { movieId, title, synopsis: title });
  const { html, event } = await visit(`/shows/${showId}`);
  expect(event.name).toBe(title);
  expect(html).not.toContain('<b>');
  expect(html).toContain('&quot;Tom&quot; &amp; $&#39; Jerry · Roxy</title>');
});

test('while the database is away, a show’s page is a 503 that can recover by itself', async () => {
  const refused = Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
  vi.spyOn(usher.services.db.show, 'findUnique').mockRejectedValueOnce(refused);
  const { status, html } = await visit('/shows/any');
  expect(status).toBe(503);
  expect(html).toContain('<script type="module"');
});

test('the script comes compressed and is kept for good, but a missing one is not', async () => {
  const script = /src="(\/assets\/[^"]+)"/.exec((await visit('/')).html)?.[1];
  const { headers } = await fetch(usher.url + script, { headers: { 'accept-encoding': 'br' } });
  expect(headers.get('content-encoding')).toBe('br');
  expect(headers.get('content-type')).toBe('text/javascript');
  expect(headers.get('cache-control')).toContain('immutable');

  const missing = await visit('/assets/gone.js');
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-store']);
});

test('a page’s head is in the link’s language, or the browser’s, or else the cinema’s', async () => {
  const { cinemaId } = await createShow(usher, { cinema: { locale: 'de-AT' } });
  const read = async (path: string, wanted = '*') =>
    (await fetch(usher.url + path, { headers: { 'accept-language': wanted } })).text();
  const path = `/cinemas/${cinemaId}`;

  const forCrawler = await read(path);
  expect(forCrawler).toContain('<html lang="de">');
  expect(forCrawler).toContain('<title>Programm · Roxy</title>');
  expect(forCrawler).toContain('content="Vorstellungen und Tickets: Roxy, Leeds."');
  expect(await read(path, 'ja, fr-CH;q=0.9, en;q=0.8')).toContain('<title>À l’affiche · Roxy');
  expect(await read(`${path}?lang=es`, 'fr')).toContain('<title>Cartelera · Roxy');
  expect(await read('/shows/none', 'de')).toContain('<title>Seite nicht gefunden');
  expect(await read('/bookings')).toContain('<title>Your bookings');
  expect((await visit(path)).headers.get('vary')).toBe('Accept-Language');
});
