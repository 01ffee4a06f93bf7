import { afterAll, expect, test } from 'vitest';
import { sellAtTill } from '../staff/desk.ts';
import { CINEMA, create, createShow, mutate } from '../support/fixtures.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(() => usher.stop());

const edit = (mutation: string, input: Record<string, unknown>, fields = 'revision') =>
  mutate(usher.operator, mutation, input, fields);

test('of two edits to one revision, the second is refused and changes nothing', async () => {
  const { showId, cinemaId, movieId } = await createShow(usher);
  const prices = [{ category: 'Standard', amount: 500 }];
  const priceListId = await create(usher, 'PriceList', { cinemaId, name: 'Flat', prices });
  await holdSeats(await usher.guest(), showId, ['A1', 'A2']);

  for (const [mutation, thing, field] of [
    ['updateShow', { showId }, 'language'],
    ['updateCinema', { cinemaId }, 'city'],
    ['updateMovie', { movieId }, 'certificate'],
    ['updatePriceList', { priceListId }, 'name'],
  ] as const) {
    const seen = { ...thing, expectedRevision: 1 };
    expect(await edit(mutation, { ...seen, [field]: 'de' })).toEqual({ revision: 2 });
    expect((await edit(mutation, { ...seen, [field]: 'fr' })).code).toBe('EDITED_MEANWHILE');
    expect(await edit(mutation, thing, `revision ${field}`)).toEqual({
      revision: 2,
      [field]: 'de',
    });
  }
  const deletion = await edit('deletePriceList', { priceListId, expectedRevision: 1 });
  expect(deletion.code).toBe('EDITED_MEANWHILE');
});

test('a show is not cancelled for a larger refund than its manager saw', async () => {
  const { showId } = await createShow(usher);
  await sellAtTill(usher.operator, showId, ['A1']);
  const cancel = (expectedTotal: number) => edit('cancelShow', { showId, expectedTotal }, 'status');
  expect((await cancel(0)).code).toBe('TOTAL_CHANGED');
  expect(await edit('updateShow', { showId }, 'status')).toEqual({ status: 'PUBLISHED' });
  for (const attempt of ['first', 'repeat']) {
    expect(await cancel(1000), attempt).toEqual({ status: 'CANCELED' });
  }
});

test.each([
  ['Europe/London', 'en-GB'],
  ['America/Chicago', 'en-US'],
  ['Europe/Berlin', 'de-DE'],
  ['Europe/Kyiv', 'uk-UA'],
  ['UTC', 'en'],
])('a new cinema in %s writes dates as in %s', async (timeZone, locale) => {
  const cinema = { ...CINEMA, timeZone, locale: null };
  expect(await edit('createCinema', cinema, 'locale')).toEqual({ locale });
});

test('an abbreviation that would be read as another part of the world is no time zone', async () => {
  const refusal = { field: 'timeZone', message: expect.stringContaining('Asia/Dhaka') };
  expect(await edit('createCinema', { ...CINEMA, timeZone: 'BST' })).toMatchObject(refusal);
  const cinemaId = await create(usher, 'Cinema', CINEMA);
  expect(await edit('updateCinema', { cinemaId, timeZone: 'bst' })).toMatchObject(refusal);
});
