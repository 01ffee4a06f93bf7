import { afterAll, expect, test } from 'vitest';
import { MAX_WRONG_TRIES } from '../../src/features/codes/wrong-tries.ts';
import { apply, balanceOf, issue } from '../gift-cards/support.ts';
import { createShow, mutateFor } from '../support/fixtures.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
const { operator, clock } = usher;
afterAll(usher.stop);

test('after too many wrong codes of any kind, even a right one is refused for a while', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const card = await issue(operator, cinemaId, 100);
  const guest = await usher.guest();
  const hold = await holdSeats(guest, showId, ['A1', 'A2']);
  const tries = [
    () => apply(guest, hold.id, 'WRONG'),
    () => balanceOf(guest, 'WRONG'),
    () => mutateFor('CodeCheck', guest, 'checkCode', { showId, code: 'WRONG' }, '__typename'),
  ];
  for (let i = 0; i < MAX_WRONG_TRIES.customer; i++) await tries[i % tries.length]();
  for (const code of [card.secret, 'WRONG']) {
    expect((await apply(guest, hold.id, code)).code).toBe('TOO_MANY_ATTEMPTS');
    await expect(balanceOf(guest, code)).rejects.toThrow('Too many wrong codes');
  }
  expect(await balanceOf(await usher.guest(), card.secret)).toBe(100);
  clock.advance({ minutes: 15 });
  expect(await balanceOf(guest, card.secret)).toBe(100);
});
