import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestSeats } from '../../src/domain/seating/best-seats.ts';
import { drawn, take, wish } from './drawn-hall.ts';

const HALLS = {
  'a plain hall': Array(10).fill('.'.repeat(16)),
  'a hall with two aisles': ['.CW WC.......CW WC.', ...Array(9).fill('... ........... ...')],
  'a fan-shaped hall': Array.from(
    { length: 10 },
    (_, y) => ' '.repeat(9 - y) + '.'.repeat(7 + 2 * y),
  ),
  'a hall with sofas': ['[] [] [] [] []', '[][] [][] [][]', ...Array(8).fill('..... ........')],
};

/**
 * The share of ordinary seats sold in each of 50 sales. Parties of one to five come in random order
 * until they have asked for `demand` times the hall. One that is refused goes home.
 */
function sharesFilled(hall, { demand, allowSplit }) {
  const floor = drawn(HALLS[hall]);
  const ordinary = floor.layout.seats.filter((seat) => seat.access === 'STANDARD');
  const partySizes = fc.noBias(fc.integer({ min: 1, max: 5 }));
  return Array.from({ length: 50 }, (_, seed) => {
    floor.free.fill(1);
    let asked = 0;
    for (const count of fc.sample(partySizes, { seed, numRuns: 200 })) {
      if (asked >= ordinary.length * demand) break;
      asked += count;
      take(floor, bestSeats(floor, wish(count, { allowSplit })) ?? []);
    }
    return ordinary.filter(({ index }) => !floor.free[index]).length / ordinary.length;
  });
}

const mean = (shares) => shares.reduce((sum, share) => sum + share) / shares.length;

test.each(Object.keys(HALLS))(
  'parties that sit together fill at least 97 in 100 seats of %s',
  (hall) => {
    expect(mean(sharesFilled(hall, { demand: 2, allowSplit: false }))).toBeGreaterThanOrEqual(0.97);
  },
);

test.each(['a plain hall', 'a fan-shaped hall'])(
  'a quarter more demand than seats is enough in %s',
  (hall) => {
    expect(mean(sharesFilled(hall, { demand: 1.25, allowSplit: false }))).toBeGreaterThanOrEqual(
      0.97,
    );
  },
);

test.each(Object.keys(HALLS))(
  'parties that may be split fill %s with no demand to spare',
  (hall) => {
    expect(mean(sharesFilled(hall, { demand: 1, allowSplit: true }))).toBeGreaterThanOrEqual(0.97);
  },
);
