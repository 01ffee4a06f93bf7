import { expect, test } from 'vitest';
import { button, expectAccessible, heading, link, seat, startSite } from '../site/support.ts';
import { signIn } from '../staff/desk.ts';
import { DESKTOP } from '../support/browser.ts';
import { grid } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { cancelBooking, takenSeats } from '../support/sales.ts';
import { book } from '../tickets/support.ts';
import { mirrored, showAndHall } from './support.ts';

const { usher, open } = await startSite();
const { operator } = usher;

test("a manager settles who does not fit and moves a show, and a customer's hold follows", async () => {
  const { showId, cinemaId } = await showAndHall(usher, mirrored(grid(5, 4)));
  await book(operator, operator, showId, ['E1', 'E2']);
  const six = await book(operator, operator, showId, ['C1', 'C2', 'C3', 'C4', 'C5', 'C6']);
  const customer = await open(`/shows/${showId}`);
  await seat(customer, 'A1').click();
  await customer.getByRole('timer').waitFor();

  const manager = await keyHolder(usher, 'MANAGER', [cinemaId]);
  const page = await signIn(await open('/staff/schedule', DESKTOP), manager);
  await button(page, /The Long Tide/).click();
  await link(page, 'Move to another hall…').click();
  await page.getByRole('checkbox', { name: /The Long Tide/, checked: true }).waitFor();
  await button(page, 'Check the move').click();
  await link(page, six.number).waitFor();
  await expectAccessible(page);
  await cancelBooking(operator, six.id);
  await button(page, 'Check the move').click();
  await button(page, 'Move 1 show').click();
  await heading(page, 'Schedule').waitFor();

  expect(await takenSeats(operator, showId)).toEqual({ A4: 'HELD', E3: 'BOOKED', E4: 'BOOKED' });
  await button(customer, 'Remove A4').waitFor();
});
