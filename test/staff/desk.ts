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

export async function fill(page: Page, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).last().fill(value);
  }
}

export async function submit(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function check(page: Page, content: string | Buffer, name = 'file.csv') {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await page.getByLabel('File', { exact: true }).setInputFiles(file);
  await page.getByRole('button', { name: 'Check the file' }).click();
}
