import { expect, test } from 'vitest';
import { create, createShow, grid, mutate } from '../support/fixtures.ts';
import { expectAccessible, heading, link, seat, startSite } from './support.ts';

const { usher, open } = await startSite();

const prices = [{ category: 'Standard', amount: 1000 }];
const cinemaCalled = (name: string, more = {}) =>
  createShow(usher, { cinema: { name, locale: 'en-GB' }, ...more });

const seats = grid(2, 4).map((one, i) => (i === 0 ? { ...one, access: 'WHEELCHAIR' } : one));
const attributes = ['IMAX', 'THREE_D', 'OPEN_CAPTIONS', 'AUDIO_DESCRIBED', 'RELAXED'];
const roxy = await cinemaCalled('Roxy', { seats, show: { attributes } });
const { movieId } = roxy;
const ritz = await cinemaCalled('Ritz');
const hired = await cinemaCalled('Hired', { show: { visibility: 'LINK_ONLY' } });
const showIn = ({ hallId }, more = {}) =>
  create(usher, 'Show', { hallId, movieId, prices, startsAt: '2027-06-04T19:00:00Z', ...more });
const atRitz = await showIn(ritz);
await showIn(hired, { visibility: 'TILL_ONLY' });
await showIn(roxy, { draft: true });
await mutate(usher.operator, 'cancelShow', {
  showId: await showIn(roxy, { startsAt: '2027-06-05T19:00:00Z' }),
});
await mutate(usher.operator, 'updateMovie', {
  ...{ movieId, title: 'Low Water', synopsis: 'The sea goes out, and does not come back.' },
  ...{ directors: ['A. Director'], cast: ['One Actor', 'Another'] },
  trailerUrl: 'https://films.example/trailer',
});

const read = async (path: string) => (await fetch(usher.url + path)).text();
const dataOf = async (path: string) => JSON.parse(/ld\+json">(.*?)<\//s.exec(await read(path))[1]);

test("a film's page has its credits, and its times in each cinema that shows it", async () => {
  const page = await open(`/cinemas/${roxy.cinemaId}`);
  await link(page, /^Low Water$/).click();
  await page.getByText('One Actor, Another').waitFor();
  expect(await link(page, 'Watch the trailer').getAttribute('href')).toContain('films.example');
  await link(page, /Low Water, 10:00/).waitFor();
  await expectAccessible(page);

  const choice = page.getByLabel('Cinema', { exact: true });
  expect(await choice.locator('option').allTextContents()).toEqual(['Ritz, Leeds', 'Roxy, Leeds']);
  await choice.selectOption(ritz.cinemaId);
  await link(page, /Low Water, 20:00/).click();
  await seat(page, 'A1').waitFor();
  expect(page.url()).toBe(`${usher.url}/shows/${atRitz}`);
});

test('a film with no public show says so, and is kept from search engines', async () => {
  const page = await open(`/films/${hired.movieId}`);
  await heading(page, 'No shows just now').waitFor();
  expect(await read(`/films/${hired.movieId}`)).toContain('noindex');
  expect(await read(`/films/${movieId}`)).not.toContain('noindex');
  expect((await fetch(`${usher.url}/films/none`)).status).toBe(404);
});

test('the sitemap has each cinema, and only the films and shows that anybody can find', async () => {
  const listed = [...(await read('/sitemap.xml')).matchAll(/<loc>(.*?)<\/loc>/g)];
  const paths = [
    '/',
    ...[roxy, ritz, hired].map(({ cinemaId }) => `/cinemas/${cinemaId}`),
    ...[movieId, ritz.movieId].map((id) => `/films/${id}`),
    ...[roxy.showId, ritz.showId, atRitz].map((id) => `/shows/${id}`),
  ];
  expect(listed.map(([, url]) => url).sort()).toEqual(paths.map((path) => usher.url + path).sort());
  const robots = await read('/robots.txt');
  expect(robots).toContain(`Sitemap: ${usher.url}/sitemap.xml`);
  expect(robots).toContain('Disallow: /bookings');
});

test("structured data has a show's format and access features, and a film's credits", async () => {
  const director = [{ '@type': 'Person', name: 'A. Director' }];
  expect(await dataOf(`/shows/${roxy.showId}`)).toMatchObject({
    videoFormat: expect.arrayContaining(['IMAX', '3D']),
    keywords: ['Relaxed screening'],
    workPresented: { director, accessibilityFeature: ['openCaptions', 'audioDescription'] },
    location: { address: { addressCountry: 'GB' }, amenityFeature: { name: 'Wheelchair spaces' } },
  });
  expect(JSON.stringify(await dataOf(`/shows/${atRitz}`))).not.toMatch(/videoFormat|Feature/);
  expect(await dataOf(`/films/${movieId}`)).toMatchObject({ '@type': 'Movie', director });
});

test('a drawn poster keeps each word on one line, however wide its letters', async () => {
  const film = await cinemaCalled('Rex');
  const page = await open('/');
  for (const title of ['Mammoth', 'Godhood', 'Großstadtstraße']) {
    await mutate(usher.operator, 'updateMovie', { movieId: film.movieId, title });
    await page.goto(`${usher.url}/films/${film.movieId}`);
    const poster = page.locator('.film-heading .usher-poster');
    const lines = await poster.evaluate((element) => {
      const { height, lineHeight } = getComputedStyle(element, '::after');
      return Math.round(parseFloat(height) / parseFloat(lineHeight));
    });
    expect(lines, title).toBe(1);
  }
});
