import { afterAll, expect, test } from 'vitest';
import { startVisitors } from '../react/picker-page.ts';
import { axeViolations, PHONE, sidewaysScroll } from '../support/browser.ts';
import { buildIfStale } from '../support/build.ts';
import { createShow, grid, mutate } from '../support/fixtures.ts';
import { cancelBooking, confirmHold, holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { FREE, leave, openRoom, queueUp } from './support.ts';

await buildIfStale();
const [usher, newVisitor] = await Promise.all([startTestUsher(), startVisitors()]);
afterAll(() => usher.stop());

test('a customer waits through a reload and a sell-out, and is let in when seats come back', async () => {
  const { showId, guests } = await queueUp(usher, { count: 2, seats: grid(1, 2) });
  const { page, seat, sees } = await newVisitor(PHONE);
  await page.goto(`${usher.url}/shows/${showId}`);
  await sees('Your place 2');
  await page.reload();
  await sees('Your place 2');
  await sees('About 10 minutes');
  expect(await axeViolations(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBeFalsy();

  await leave(guests[1], showId);
  await sees('Your place 1');
  const hold = await holdSeats(guests[0], showId, ['A1', 'A2']);
  const booking = await confirmHold(guests[0], hold.id);
  await sees('This show has sold out');

  await cancelBooking(usher.operator, booking.id);
  await sees('It’s your turn');
  await seat('A1').click();
  await expect.poll(() => takenSeats(usher.anonymous, showId)).toEqual({ A1: 'HELD' });
  expect(await axeViolations(page)).toEqual([]);
});

test('a click after a room has opened joins its queue, and a guest is sent to sign in', async () => {
  const signInUrl = 'https://roxy.example/sign-in';
  const { showId } = await createShow(usher, { cinema: { signInUrl } });
  const { page, open, seat, sees } = await newVisitor();
  await open(`${usher.url}/shows/${showId}`);
  // This node has no payment provider, which is said before any seat is chosen.
  await sees('We don’t take payment online');
  await openRoom(usher.operator, showId, 0);
  await seat('A1').click();
  await sees('Your place 1');

  await mutate(usher.operator, 'updateShow', { showId, rules: { requireSignIn: true } });
  await page.reload();
  expect(await page.getByRole('link', { name: 'Sign in' }).getAttribute('href')).toBe(signInUrl);
  expect(await axeViolations(page)).toEqual([]);
});

test('a turn that ends while seats are held says so, and the seats can still be booked', async () => {
  const { showId } = await createShow(usher, { prices: FREE });
  await openRoom(usher.operator, showId, 1, { turnSeconds: 60 });
  const { page, open, seat, sees, button } = await newVisitor();
  await open(`${usher.url}/shows/${showId}`);
  await sees('It’s your turn');
  await seat('A1').click();
  await page.getByRole('timer').waitFor();

  usher.clock.advance({ seconds: 61 });
  await sees('Your turn has ended, but you can still book');
  await button('Continue').click();
  await button('Confirm booking').waitFor();
});
