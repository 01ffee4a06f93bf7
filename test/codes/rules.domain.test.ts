import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whyNotOffered, whyNotValid } from '../../src/domain/codes/conditions.ts';
import { priceWithOffer, usualPriceOf } from '../../src/domain/codes/price-with-offer.ts';
import { readMembers } from '../../src/features/codes/read-members.ts';

// It starts half an hour into Saturday in Berlin, which is still Friday's trading day.
const show = {
  id: 'late',
  movieId: 'tide',
  startsAt: new Date('2027-01-22T23:30Z'),
  prices: [],
  cinema: { timeZone: 'Europe/Berlin', tradingDayStartsAt: '06:00', onlineFee: 50 },
};
const seatAt = (amount, ticketType = 'Adult') => ({ amount, ticketType, fee: amount && 50 });

test.each([
  [{ weekdays: ['FRIDAY'], firstShowDate: '2027-01-22', lastShowDate: '2027-01-22' }, undefined],
  [{ movieIds: ['tide'], showIds: ['late'], channels: ['ONLINE'] }, undefined],
  [{ weekdays: ['SATURDAY'] }, 'day'],
  [{ firstShowDate: '2027-01-23' }, 'day'],
  [{ lastShowDate: '2027-01-21' }, 'day'],
  [{ movieIds: ['other'] }, 'film'],
  [{ showIds: ['other'] }, 'show'],
  [{ channels: ['TILL'] }, 'channel'],
])('the offer %j is refused for: %s', (offer, to) => {
  expect(whyNotOffered(offer, show, 'ONLINE')?.values.to).toBe(to);
});

test.each([
  [{ validFrom: show.startsAt }, { lastDate: '2027-01-22' }, undefined],
  [{ validFrom: new Date(+show.startsAt + 1) }, {}, 'early'],
  [{ validUntil: show.startsAt }, {}, 'ended'],
  [{ isStopped: true }, {}, 'ended'],
  [{}, { lastDate: '2027-01-21' }, 'membershipEnded'],
])('the discount %j with the code %j is refused as: %s', (discount, code, why) => {
  expect(whyNotValid(discount, code, { show, now: show.startsAt })?.values.why).toBe(why);
});

test('an offer for some tickets covers those of its types on which it saves most', () => {
  const seats = [seatAt(500), seatAt(2000, 'Child'), seatAt(0), seatAt(900)];
  const priced = priceWithOffer(
    show,
    'ONLINE',
    seats,
    { percentOff: 50, ticketTypes: ['adult'] },
    1,
  );
  expect(priced.map(({ amount }) => amount)).toEqual([500, 2000, 0, 450]);
});

test('a discount is whole, never passes the price, and comes off again exactly', () => {
  const offers = fc.oneof(
    fc.record({ percentOff: fc.integer({ min: 1, max: 100 }) }),
    fc.record({ amountOff: fc.integer({ min: 1, max: 3000 }) }),
  );
  const holds = fc.property(offers, fc.array(fc.nat(2500)), (offer, amounts) => {
    const seats = amounts.map((amount) => seatAt(amount));
    const priced = priceWithOffer(show, 'ONLINE', seats, offer, Infinity);
    expect(priced.every(({ amount }) => Number.isInteger(amount) && amount >= 0)).toBe(true);
    expect(priced.map(({ amount, discount = 0 }) => amount + discount)).toEqual(amounts);
    expect(priceWithOffer(show, 'ONLINE', priced, offer, Infinity)).toEqual(priced);
    expect(priced.map((seat) => usualPriceOf(show, 'ONLINE', seat, offer))).toEqual(seats);
  });
  fc.assert(holds, { seed: 1 });
});

async function read(rows: string, dateOrder?) {
  const result = await readMembers({ file: `Card no;Valid until\n${rows}` }, dateOrder);
  return (
    result.problems?.map(({ line, message }) => `${line}: ${message}`) ??
    result.members.map(({ key, lastDate }) => `${key} ${lastDate}`)
  );
}

test.each([
  ['007;24/01/2027\nm-8;01/02/2027', ['7 2027-01-24', 'M8 2027-02-01']],
  ["1234.0;2027-01-24 00:00:00\n'0099;Life\n12,000;", ['1234 2027-01-24', '99 null', '12000 null']],
  ['1;2028-01-01\n1;2027-01-01', ['1 2028-01-01']],
  ['1.23457E+15;2027-01-24', [expect.stringMatching(/^2: .* rounded by a spreadsheet/)]],
  ['1;\nPrinted by Ann', ['3: The membership number "Printed by Ann" must have a digit in it.']],
  ['1;01/02/2027', [expect.stringMatching(/^2: .* day or the month first/)]],
  [
    '1;2027-02-30\n;2027-01-01',
    [expect.stringMatching(/^2: .* calendar/), '3: The membership number is empty.'],
  ],
])('the members %j are read as %j', async (rows, expected) => {
  expect(await read(rows)).toEqual(expected);
});

test('a date order settles dates that could be either', async () => {
  expect(await read('1;01/02/2027', 'MONTH_FIRST')).toEqual(['1 2027-01-02']);
});
