import type { Page } from 'playwright-core';
import type { Client } from '../support/client.ts';
import { sell } from '../support/payments.ts';
import { holdSeats } from '../support/sales.ts';

export async function signIn(page: Page, { token }: Pick<Client, 'token'>) {
  await page.getByLabel('Your key').fill(token);
  await page.keyboard.press('Enter');
  return page;
}

/** The booking, with each ticket's code and QR image. */
export async function sellAtTill(
  till: Client,
  showId: string,
  seats: string[],
  { method = 'CASH', ...more }: Record<string, unknown> = {},
) {
  const hold = await holdSeats(till, showId, seats, more);
  const { id } = await sell(till, hold.id, [{ method }]);
  const { booking } = await till.request(
    'query ($id: ID!) { booking(id: $id) { id number seats { code qrImage } } }',
    { id },
  );
  return booking;
}
