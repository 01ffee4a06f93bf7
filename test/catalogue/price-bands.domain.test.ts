import { expect, it } from 'vitest';
import { pricesAt } from '../../src/domain/price-bands.ts';

const line = (ticketType, amount) => ({ category: 'Standard', ticketType, amount });
const band = (weekdays, from, before, ...prices) => ({ weekdays, from, before, prices });
const USUAL = [line('Adult', 1200), line('Child', 600)];
const BANDS = [
  band(['MONDAY'], '00:00', '00:00', line('adult', 500)),
  band(['MONDAY', 'TUESDAY'], '10:00', '17:00', line('Senior', 400), line('Adult', 800)),
  band(['SUNDAY', 'FRIDAY'], '22:00', '02:00', line('Adult', 900)),
];

// 7 June 2027 is a Monday.
it.each([
  ['07 00:00', [500, 600]],
  ['07 12:00', [500, 600]],
  ['07 23:59', [500, 600]],
  ['08 00:00', [1200, 600]],
  ['08 09:59', [1200, 600]],
  ['08 10:00', [800, 600, 400]],
  ['08 17:00', [1200, 600]],
  ['11 01:00', [1200, 600]],
  ['11 22:00', [900, 600]],
  ['12 01:59', [900, 600]],
  ['12 02:00', [1200, 600]],
  ['12 22:00', [1200, 600]],
])('prices a show on June %s at %j', (start, amounts) => {
  const [day, localTime] = start.split(' ');
  const prices = pricesAt({ localDate: `2027-06-${day}`, localTime }, USUAL, BANDS);
  expect(prices.map(({ amount }) => amount)).toEqual(amounts);
});
