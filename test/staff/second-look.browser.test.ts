import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { workbook } from '../import/support.ts';
import { button, heading, link, startSite } from '../site/support.ts';
import { axeViolations, PHONE, sidewaysScroll } from '../support/browser.ts';
import { CINEMA, create, createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { SLOW, startNetwork } from '../support/network.ts';
import { holdSeats } from '../support/sales.ts';
import { check, fill, sellAtTill, signIn, submit } from './desk.ts';

const { usher, open } = await startSite();
const { db } = usher.services;
const FLAT = { name: 'Flat', prices: [{ category: 'Standard', amount: 950 }] };
const TOMORROW = { startsAt: '2027-06-02T18:00:00Z', cinema: { locale: 'en-GB' } };

async function openDesk(path: string, cinemaId: string, options?) {
  return signIn(await open(path, options), await keyHolder(usher, 'MANAGER', [cinemaId]));
}
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

test("on a slow link, a move shows a colleague's edit, asks again, and keeps both", async () => {
  const { showId, cinemaId } = await createShow(usher, TOMORROW);
  const network = await startNetwork(usher, SLOW);
  const page = await openDesk(`${network.url}/staff/schedule`, cinemaId);
  await button(page, /^19:00/).click();
  await fill(page, { 'Starts at': '19:30' });
  await mutate(usher.operator, 'updateShow', {
    showId,
    draft: true,
    attributes: ['OPEN_CAPTIONS'],
  });

  await button(page, 'Move the show').click();
  await sees(page, 'Status: Draft (was Published)');
  expect((await db.show.findUnique({ where: { id: showId } })).localTime).toBe('19:00');
  expect(await page.getByLabel(/^Draft/).isChecked()).toBe(true);
  expect(await axeViolations(page)).toEqual([]);
  await submit(page, 'Move the show');
  expect(await db.show.findUnique({ where: { id: showId } })).toMatchObject({
    localTime: '19:30',
    status: 'DRAFT',
    attributes: ['OPEN_CAPTIONS'],
  });
});

test('settings say what a colleague set and what a new currency or zone does, and take certificate rules', async () => {
  const cinemaId = await create(usher, 'Cinema', { ...CINEMA, locale: 'en-GB' });
  await create(usher, 'PriceList', { cinemaId, ...FLAT });
  const page = await openDesk('/staff/settings', cinemaId);
  await fill(page, { City: 'Hull' });
  await mutate(usher.operator, 'updateCinema', { cinemaId, city: 'York', phone: '0113 496 0000' });
  await button(page, 'Save').click();
  await sees(page, 'City: York (was Leeds)');
  await button(page, 'Save').click();
  await page.getByText('Saved', { exact: true }).waitFor();

  await fill(page, { Currency: 'JPY', Certificate: '18', 'Ticket types not sold': 'Child, Teen' });
  await fill(page, { 'Time zone': 'GMT' });
  await button(page, 'Save').click();
  await sees(page, 'The time zone “GMT” names no place');
  await sees(page, /£9.50 becomes .*¥950/);
  await sees(page, 'No price list has a ticket type called Teen');
  expect((await db.cinema.findUnique({ where: { id: cinemaId } })).currency).toBe('GBP');
  await page.getByLabel('Go ahead all the same').check();
  await button(page, 'Save').click();
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(await db.cinema.findUnique({ where: { id: cinemaId } })).toMatchObject({
    ...{ city: 'Hull', phone: '0113 496 0000', currency: 'JPY' },
    certificateRules: [{ certificate: '18', ticketTypes: ['Child', 'Teen'] }],
  });
});

test('a price list keeps its ticks, and it and a second film of one title are questioned', async () => {
  const { cinemaId } = await createShow(usher);
  const priceListId = await create(usher, 'PriceList', { cinemaId, ...FLAT });
  const page = await openDesk('/staff/prices', cinemaId);
  await button(page, 'Edit Flat').click();
  await button(page, /^Add a price$/).click();
  await fill(page, { 'Ticket type': 'Baby' });
  for (const name of ['Online', 'Partners']) await page.getByLabel(name).last().uncheck();
  await page.getByLabel('Price (GBP)').last().pressSequentially('0.50');
  await mutate(usher.operator, 'updatePriceList', { priceListId, name: 'Level' });
  await button(page, 'Save').click();
  await sees(page, 'Name: Level (was Flat)');
  await page.getByLabel('Online').first().uncheck();
  await button(page, 'Save').click();
  await sees(page, 'Nothing is sold online');
  await page.getByLabel('That is what I want').check();
  await submit(page, 'Save');
  expect(await db.priceList.findUnique({ where: { id: priceListId } })).toMatchObject({
    name: 'Level',
    prices: [{ channels: ['TILL', 'PARTNER'] }, { amount: 50, channels: ['TILL'] }],
  });

  await link(page, 'Programme').click();
  await link(page, 'Films').click();
  await button(page, 'Add a film').click();
  await fill(page, { Title: 'the long tide', 'Runtime in minutes': '119' });
  await button(page, 'Save').click();
  await sees(page, 'This film may be here already');
  expect(await db.movie.count({ where: { runtimeMinutes: 119 } })).toBe(0);
});

test("an edit to a film keeps a colleague's, and asks again where both changed one thing", async () => {
  const { cinemaId, movieId } = await createShow(usher);
  await mutate(usher.operator, 'updateMovie', { movieId, title: 'Ebb' });
  const page = await openDesk('/staff/films', cinemaId);
  await button(page, /^Edit Ebb/).click();
  await fill(page, { Certificate: '12A' });
  await mutate(usher.operator, 'updateMovie', { movieId, certificate: '18', cast: ['Al', 'Bo'] });
  await button(page, 'Save').click();
  await sees(page, 'Certificate: 18 (was none)');
  await mutate(usher.operator, 'updateMovie', { movieId, year: 1999 });
  await submit(page, 'Save');
  expect(await db.movie.findUnique({ where: { id: movieId } })).toMatchObject({
    certificate: '12A',
    cast: ['Al', 'Bo'],
    year: 1999,
  });
});

test('a workbook is checked in the words of the page, and Apply does only what was listed', async () => {
  const { cinemaId, hallId, movieId } = await createShow(usher, {
    startsAt: '2027-06-20T18:00:00Z',
  });
  const priceListId = await create(usher, 'PriceList', { cinemaId, ...FLAT });
  const page = await openDesk('/staff/schedule', cinemaId);
  await button(page, /^Upload$/).click();
  await page.getByLabel('Cancel unsold shows').check();
  const rows = [
    ['Film', 'Length', 'Date', 'Time', 'Status', 'Notes'],
    ['Heron', 90, '03/06/2027', '15:00', 'Draft', 'ask Sam'],
  ];
  await check(page, await workbook({ June: rows }), 'June.xlsx');
  await sees(page, 'See “Read 01/02 as” above');
  await page.getByLabel('Read 01/02 as').selectOption('1 February');
  await button(page, 'Check the file').click();
  await sees(page, 'The column "Notes" is ignored');

  const added = await create(usher, 'Show', {
    hallId,
    movieId,
    priceListId,
    startsAt: '2027-06-03T19:00:00Z',
  });
  await button(page, 'Apply').click();
  await page.getByRole('row', { name: /Cancelled since the check.*The Long Tide/ }).waitFor();
  expect((await db.show.findUnique({ where: { id: added } })).status).toBe('PUBLISHED');
  await submit(page, 'Apply');
  await button(page, /Draft Heron/).waitFor();
});

test("a customer's data is downloaded, and erased only after a warning of their booking", async () => {
  const { showId, cinemaId } = await createShow(usher, TOMORROW);
  const contact = { name: 'Ada', email: 'ada@example.com' };
  const { number } = await sellAtTill(usher.operator, showId, ['A1'], { contact });
  await holdSeats(usher.operator, showId, ['B1'], { contact });
  const stored = () => db.hold.count({ where: { showId, contactName: 'Ada' } });
  const page = await openDesk('/staff/personal-data', cinemaId);
  await fill(page, { Email: 'ADA@example.com' });
  await button(page, 'Find').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download a copy').click(),
  ]);
  expect(JSON.parse(await readFile(await file.path(), 'utf8'))).toMatchObject([
    { contact },
    { contact },
  ]);

  await button(page, 'Erase their details').click();
  await button(page, 'Erase them').click();
  await sees(page, 'They have 1 booking still to come');
  await sees(page, `${number}: The Long Tide`);
  expect(await stored()).toBe(2);
  await page.getByLabel('Go ahead all the same').check();
  await submit(page, 'Erase them');
  await sees(page, 'erased from 2 orders');
  expect(await stored()).toBe(0);
});

test.each([
  ['a phone', { width: 390, height: 720 }],
  ['a till', { width: 1024, height: 768 }],
])(
  'on %s, no page, table or sum runs off the side, and a finger fits every control',
  async (_, viewport) => {
    const name =
      'The Persecution and Assassination of a Donaudampfschifffahrtsgesellschaftskapitän';
    const { showId, cinemaId, movieId } = await createShow(usher, {
      startsAt: '2027-06-01T18:00:00Z',
      cinema: { name },
      prices: [{ category: 'Standard', amount: 1_234_500 }],
    });
    await mutate(usher.operator, 'updateMovie', { movieId, title: name });
    await create(usher, 'PriceList', { cinemaId, ...FLAT, name });
    const contact = { name, email: 'siobhan.featherstonehaugh@lichtspielhaus.example' };
    await sellAtTill(usher.operator, showId, ['A1'], { contact });
    const page = await openDesk('/staff/films', cinemaId, { ...PHONE, viewport });

    for (const [section, tab, title = tab] of [
      ['Takings', 'Cash-up'],
      ['Takings', 'Sales report'],
      ['Programme', 'Schedule'],
      ['Programme', 'Films'],
      ['Programme', 'Halls'],
      ['Pricing', 'Prices'],
      ['Bookings', 'Search', 'Bookings'],
      ['Bookings', 'Personal data'],
      ['Set-up', 'Settings'],
      ['Set-up', 'Change log'],
    ]) {
      await link(page, section).click();
      await link(page, tab).first().click();
      await heading(page, title).first().waitFor();
      await page.locator('main :is(table, form)').first().waitFor();
      const misfits = await page.evaluate(`[
      ...[...document.querySelectorAll('.table, .week, .tiles dd')].filter((it) => it.scrollWidth > it.clientWidth),
      ...[...document.querySelectorAll('.tiles dd')].filter((it) => it.offsetHeight > 50),
      ...[...document.querySelectorAll('button, nav a, td > div > a, select, summary, .checkbox, input:not([type=checkbox])')]
        .filter((it) => it.offsetParent && Math.min(it.offsetWidth, it.offsetHeight) < 44),
    ].map((it) => it.outerHTML.slice(0, 100))`);
      expect([title, misfits, await sidewaysScroll(page)]).toEqual([title, [], 0]);
    }
  },
);

test('cancelling a show that is over says so first', async () => {
  const { showId, cinemaId } = await createShow(usher, TOMORROW);
  const startsAt = new Date('2027-06-01T06:00:00Z');
  const endsAt = new Date('2027-06-01T08:00:00Z');
  const played = {
    startsAt,
    endsAt,
    hallFreeAt: endsAt,
    localDate: '2027-06-01',
    localTime: '07:00',
  };
  await db.show.update({ where: { id: showId }, data: played });
  const page = await openDesk('/staff/schedule', cinemaId);
  await button(page, /^0?7:00/).click();
  await button(page, 'Cancel the show…').click();
  await expect.poll(() => page.getByRole('alert').allInnerTexts()).toContain('This show is over.');
});
