import { describe, expect, test } from 'vitest';
import { create, createShow, grid, mutate } from '../support/fixtures.ts';
import { confirmHold, holdSeats, takenSeats } from '../support/sales.ts';
import { button, expectAccessible, heading, link, startSite } from './support.ts';

const { usher, open } = await startSite();

const PRICES = [{ category: 'Standard', amount: 1000 }];

/** Sold at the till, so that the browser has nothing but the link. */
async function book(showId: string, seats: string[]) {
  const hold = await holdSeats(usher.operator, showId, seats);
  const { id } = await confirmHold(usher.operator, hold.id, 'till');
  const query = 'query ($id: ID!) { booking(id: $id) { url } }';
  return (await usher.operator.request(query, { id })).booking.url;
}

describe('what’s on', () => {
  test('says so before there is a cinema', async () => {
    const page = await open('/');
    await heading(page, 'Opening soon').waitFor();
    await expectAccessible(page);
  });

  test('opens on the next day with shows, and marks those that are full or not on sale', async () => {
    const { showId, cinemaId, hallId, movieId } = await createShow(usher, {
      seats: grid(1, 10),
      startsAt: '2027-06-03T10:00:00+01:00',
      cinema: {
        locale: 'en-GB',
        color: '#000040',
        logoUrl: `${usher.url}/gone.png`,
        phone: '0113 496 0000',
      },
    });
    await mutate(usher.operator, 'updateMovie', {
      movieId,
      posterUrl: `${usher.url}/gone.png`,
      synopsis: 'A'.repeat(200),
    });
    const at = (time: string, more = {}) =>
      create(usher, 'Show', {
        hallId,
        movieId,
        prices: PRICES,
        startsAt: `2027-06-03T${time}:00+01:00`,
        ...more,
      });
    const labels = grid(1, 10).map(({ number }) => `A${number}`);
    await book(showId, labels);
    await book(await at('13:00'), labels.slice(1));
    await at('16:00', { salesOpenAt: '2027-06-02T12:00:00Z' });
    await at('19:00', { attributes: ['THREE_D'], language: 'fr', subtitleLanguage: 'en' });
    await at('22:00', { draft: true });

    const page = await open(`/cinemas/${cinemaId}`, { timezoneId: 'Asia/Tokyo' });
    await heading(page, /Thursday,? 3 June/).waitFor();
    expect(await link(page, /The Long Tide, /).allTextContents()).toEqual([
      'The Long Tide, 10:00 Screen 1 Sold out',
      'The Long Tide, 13:00 Screen 1 Nearly full',
      'The Long Tide, 16:00 Screen 1 On sale soon',
      'The Long Tide, 19:00 Screen 1 · 3D · In French · English subtitles ',
    ]);
    expect(await link(page, '0113 496 0000').getAttribute('href')).toBe('tel:01134960000');
    // The broken logo and poster give way to drawn ones.
    await expect.poll(() => page.locator('img').count()).toBe(0);
    await expectAccessible(page);

    await link(page, /^Today/).click();
    await heading(page, /No shows on Tuesday/).waitFor();
    await link(page, /See Thursday/).click();
    await link(page, /On sale soon/).click();
    await page.getByText(/^Not on sale yet/).waitFor();
  });

  test('remembers the cinema that was chosen, and ignores a date that is none', async () => {
    await createShow(usher, { cinema: { name: 'Astoria' } });
    await createShow(usher, { cinema: { name: 'Zenith', city: 'York' } });
    const page = await open('/');
    await page.getByLabel('Cinema').selectOption('Zenith, York');
    await expect.poll(() => page.title()).toBe('What’s on · Zenith');

    await page.goto(`${usher.url}/?date=2027-02-31`);
    await link(page, /The Long Tide, /).waitFor();
    expect(await page.title()).toBe('What’s on · Zenith');
  });

  test('lists a show at 00:15 with the evening before, and keeps the day for another cinema', async () => {
    const cinema = { name: 'Night Owl', locale: 'en-GB' };
    await createShow(usher, { cinema, startsAt: '2027-06-05T00:15:00+01:00' });
    const other = await createShow(usher);
    const page = await open(`/cinemas/${other.cinemaId}?date=2027-06-04`);
    await heading(page, /No shows on Friday/).waitFor();
    await page.getByLabel('Cinema').selectOption('Night Owl, Leeds');
    await link(page, /00:15 Early on Saturday/).waitFor();
    expect(page.url()).toContain('date=2027-06-04');

    await link(page, /^Sat 5/).click();
    await heading(page, /No shows on Saturday/).waitFor();
    await link(page, /See Friday/).click();
    await link(page, /00:15/).click();
    expect(await link(page, 'Other shows').getAttribute('href')).toContain('date=2027-06-04');
  });

  test('says when it is offline, and loads once it is not', async () => {
    const { cinemaId } = await createShow(usher);
    const page = await open(`/cinemas/${cinemaId}`);
    await link(page, /The Long Tide, /).waitFor();
    await page.context().setOffline(true);
    await link(page, 'Your bookings').click();
    await heading(page, 'You’re offline').waitFor();
    await expectAccessible(page);

    await page.context().setOffline(false);
    await heading(page, 'No bookings yet').waitFor();
  });

  test('says when Usher does not answer, and tries again', async () => {
    const page = await open('/');
    await page.clock.install();
    await page.route('**/graphql', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }));
    await page.reload();
    await heading(page, 'We can’t reach the box office').waitFor();
    await page.unroute('**/graphql');
    await page.clock.fastForward(3000);
    await heading(page, 'What’s on').waitFor();
  });
});

test('what cannot be found is named', async () => {
  const page = await open('/nothing');
  await heading(page, 'We can’t find that page').waitFor();
  await expectAccessible(page);
  const things = { cinemas: 'cinema', shows: 'show', checkout: 'order', bookings: 'booking' };
  for (const [path, thing] of Object.entries(things)) {
    await page.goto(`${usher.url}/${path}/none`);
    await heading(page, `We can’t find that ${thing}`).waitFor();
  }
});

describe('a booking’s link', () => {
  test('cancels some tickets, a sofa whole, and then the rest', async () => {
    const seats = grid(1, 4).map((seat) => (seat.x < 2 ? { ...seat, group: 'Sofa' } : seat));
    const { showId } = await createShow(usher, { seats });
    const page = await open(await book(showId, ['A1', 'A2', 'A3']));

    await button(page, 'Cancel tickets').click();
    expect(await page.getByRole('checkbox', { checked: true }).count()).toBe(0);
    await page.getByRole('checkbox', { name: /^A3/ }).click();
    await page.getByText('You’ll get £10.00 back.').waitFor();
    await expectAccessible(page);
    await button(page, 'Cancel 1 ticket').click();
    await page.getByText('A refund of £10.00 is due to you.').waitFor();
    expect(await takenSeats(usher.anonymous, showId)).toEqual({ A1: 'BOOKED', A2: 'BOOKED' });

    await button(page, 'Cancel tickets').click();
    await page.getByText('You’ll get £20.00 back.').waitFor();
    await button(page, 'Cancel 2 tickets').click();
    await heading(page, 'This booking is cancelled').waitFor();
    expect(await page.getByAltText(/QR code/).count()).toBe(0);
    expect(await page.getByRole('region', { name: 'Receipt' }).innerText()).toMatch(
      /A1[^]*Cancelled[^]*Paid\s+£30.00\s+Still to refund\s+£30.00/,
    );
    expect(await takenSeats(usher.anonymous, showId)).toEqual({});
    await expectAccessible(page);
  });

  test('explains a cut-off that passes while the page is open', async () => {
    const { showId } = await createShow(usher, { cinema: { cancellationCutoffMinutes: 23 * 60 } });
    const page = await open(await book(showId, ['A1']));
    await button(page, 'Cancel tickets').click();
    await page.getByText('You’ll get £10.00 back.').waitFor();
    usher.clock.advance({ hours: 2 });
    await button(page, 'Cancel 1 ticket').click();
    await page.getByRole('dialog').getByRole('alert').waitFor();

    await page.reload();
    await page.getByText('It’s too late to cancel online.').waitFor();
    expect(await takenSeats(usher.anonymous, showId)).toEqual({ A1: 'BOOKED' });
  });

  test('prints the tickets and the receipt in black on white, and no controls', async () => {
    const { showId } = await createShow(usher, { cinema: { taxNumber: 'GB123456789' } });
    const page = await open(await book(showId, ['A1', 'A2']), { colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });

    await page.getByText('Tax number GB123456789').waitFor();
    expect(await page.getByRole('img', { name: /QR code/ }).count()).toBe(2);
    expect(await page.getByRole('button').or(page.getByRole('navigation')).count()).toBe(0);
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(
      'rgb(255, 255, 255)',
    );
    const title = heading(page, 'The Long Tide').first();
    expect(await title.evaluate((element) => getComputedStyle(element).color)).toBe(
      'rgb(26, 24, 31)',
    );
  });
});
