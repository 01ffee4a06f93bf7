import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxAround, distanceKm } from '../../src/domain/geography.ts';

const degrees = (limit: number) =>
  fc.integer({ min: -limit * 1000, max: limit * 1000 }).map((value) => value / 1000);
const point = fc.record({ latitude: degrees(90), longitude: degrees(180) });

test.each([
  ['a degree of the equator', [0, 0], [0, 1], 111.2],
  ['a degree across the 180th meridian', [0, 179.5], [0, -179.5], 111.2],
  ['a degree of longitude at 60° north', [60, 10], [60, 11], 55.6],
  ['pole to pole', [90, 0], [-90, 0], 20_015.1],
])('%s', (_, from, to, km) => {
  const at = ([latitude, longitude]) => ({ latitude, longitude });
  expect(distanceKm(at(from), at(to))).toBeCloseTo(km, 1);
});

test('the box around a circle holds every point of its edge', () => {
  const holdsTheEdge = fc.property(point, point, (centre, edge) => {
    const { latitudes, longitudes } = boxAround({ ...centre, withinKm: distanceKm(centre, edge) });
    const isIn = (value, [least, most]) => least <= value && value <= most;
    return isIn(edge.latitude, latitudes) && longitudes.some((span) => isIn(edge.longitude, span));
  });
  fc.assert(holdsTheEdge, { seed: 1, numRuns: 20_000 });
});

test('the box around a town is little more than the town', () => {
  const { latitudes, longitudes } = boxAround({ latitude: 60, longitude: 10, withinKm: 11.12 });
  expect([latitudes, ...longitudes].flat().map((bound) => bound.toFixed(2))).toEqual([
    '59.90',
    '60.10',
    '9.80',
    '10.20',
  ]);
});
