import { expect, test } from 'vitest';
import { secondsToNextLook } from '../../src/domain/payments/next-look.ts';

const at = (seconds) => new Date(seconds * 1000);

/** The seconds from its start at which an open checkout is asked after, while its hold lasts. */
function looks(holdSeconds) {
  const times = [];
  for (let time = 0; time < holdSeconds;) {
    time += secondsToNextLook({ createdAt: at(0) }, { expiresAt: at(holdSeconds) }, at(time));
    if (time < holdSeconds) times.push(time);
  }
  return times;
}

test('an open checkout is asked after less and less often, and once more before its hold ends', () => {
  expect(looks(300)).toEqual([10, 20, 40, 80, 140, 200, 260, 295]);
});

test('a hold that is about to end still gets its last look, and only one', () => {
  expect(looks(8.5)).toEqual([3]);
  expect(looks(5)).toEqual([]);
});
