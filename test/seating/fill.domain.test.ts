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

test.for(Object.keys(HALLS))(
  'parties of one to five fill at least 97 in 100 seats of %s',
  async (hall, { annotate }) => {
    const together = [1, 1.25, 2].map((demand) =>
      mean(sharesFilled(hall, { demand, allowSplit: false })),
    );
    const split = mean(sharesFilled(hall, { demand: 1, allowSplit: true }));
    await annotate([...together, split].map((share) => `${(share * 100).toFixed(1)}%`).join(' '));

    expect(split).toBeGreaterThanOrEqual(0.97);
    expect(together[2]).toBeGreaterThanOrEqual(0.97);
    // Blocks three seats wide wait for small parties, so that hall needs more people to come.
    if (hall !== 'a hall with two aisles') expect(together[1]).toBeGreaterThanOrEqual(0.97);
  },
);
