import { afterAll, expect, test } from 'vitest';
import { CINEMA, create, createShow, mutate, mutateFor } from '../support/fixtures.ts';
import { holdSeats } from '../support/sales.ts';
import { setAside } from '../support/set-asides.ts';
import { startTestUsher } from '../support/usher.ts';
import { apply, balanceOf, changeCard, takingsOf } from './support.ts';

const usher = await startTestUsher();
afterAll(usher.stop);
const { operator } = usher;
const FIELDS = `createdCount unchangedCount emptyCount total { amount } warnings { line message }
  } ... on InvalidFile { problems { line message }`;

async function cinema() {
  const cinemaId = await create(usher, 'Cinema', CINEMA);
  const upload = (file, more = {}) =>
    mutateFor('GiftCardImport', operator, 'importGiftCards', { cinemaId, file, ...more }, FIELDS);
  return { cinemaId, upload };
}

test('balances come in once, even after a card is replaced, and are in no cash-up', async () => {
  const { cinemaId, upload } = await cinema();
  const file =
    'Voucher code;Remaining\r\nAB12-CD34-EF;£12,50\r\n006001234567890;7\r\nZZ99-ZZ99-ZZ;0\r\nTotal;19,50\r\n';
  const report = { createdCount: 2, emptyCount: 1, total: { amount: 1950 } };
  expect(await upload(file, { dryRun: true })).toMatchObject(report);
  expect(await balanceOf(operator, 'ab12cd34ef')).toBeNull();
  const both = await Promise.all([upload(file), upload(file)]);
  expect(both.map(({ createdCount }) => createdCount).sort()).toEqual([0, 2]);
  expect(await balanceOf(operator, '6001 2345 67890')).toBe(700);

  const { giftCard } = await operator.request('{ giftCard(code: "ab12cd34ef") { id } }');
  await changeCard(operator, 'stopGiftCard', { giftCardId: giftCard.id });
  await changeCard(operator, 'replaceGiftCard', { giftCardId: giftCard.id });
  expect(await upload(file.replace(';7', ';9'))).toMatchObject({
    createdCount: 0,
    unchangedCount: 2,
    warnings: expect.arrayContaining([
      { line: 3, message: expect.stringContaining('another balance') },
    ]),
  });
  expect(await takingsOf(operator, cinemaId)).toMatchObject({ byMethod: [], outstanding: 1950 });
});

test.each([
  ['6.00123E+15,5', 'rounded by a spreadsheet'],
  ['GOOD-CARD-0001,7', 'also on line 2'],
  ['GOOD-CARD-0002,-5', 'must be an amount of GBP'],
  ['GOOD-CARD-0002,', ''],
  ['POPCORN,5', 'has this code already'],
])('the row %s is refused, and nothing is stored', async (row, cause) => {
  const { cinemaId, upload } = await cinema();
  await create(usher, 'Discount', { cinemaId, code: 'POPCORN', percentOff: 10 });
  const { problems } = await upload(`code,balance\nGOOD-CARD-0001,5\n${row}\n`);
  expect(problems).toEqual([{ line: 3, message: expect.stringContaining(cause) }]);
  expect((await takingsOf(operator, cinemaId)).issued).toBe(0);
});

test('a short code is warned of, and one that two cinemas have needs its cinema', async () => {
  for (const { upload } of [await cinema(), await cinema()]) {
    expect((await upload('code,balance\n1001,5')).warnings[0].message).toContain('guessed');
  }
  await expect(balanceOf(operator, '1001')).rejects.toThrow('cinemaId');
});

test('a card’s code cannot become a discount’s, which would hide the card at the checkout', async () => {
  const { cinemaId, showId } = await createShow(usher);
  const code = '100234';
  const cards = { cinemaId, file: `code,balance\n${code},5` };
  await mutateFor('GiftCardImport', operator, 'importGiftCards', cards, FIELDS);
  const terms = { cinemaId, name: 'Members', percentOff: 10 };
  const discountId = await create(usher, 'Discount', terms);
  const members = { discountId, file: `membership number,end date\n7,\n00${code},` };
  const answers = [
    await mutateFor('InvalidFile', operator, 'importMembers', members, 'problems { line }'),
    await mutate(operator, 'createDiscount', { ...terms, code }),
    await setAside(operator, { showId, seats: ['E1'], code }),
  ];
  expect(answers).toMatchObject([
    { problems: [{ line: 3 }] },
    { field: 'code' },
    { field: 'code' },
  ]);
  const hold = await holdSeats(operator, showId, ['A1']);
  expect((await apply(operator, hold.id, code)).amountToPay.amount).toBe(500);
});
