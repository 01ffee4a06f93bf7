import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import type { Client } from '../support/client.ts';
import { confirmHold, holdSeats } from '../support/sales.ts';

/** Runs any mutation, and gives `fields` or the refusal. */
export async function run(client: Client, mutation: string, input: object, fields: string) {
  const type = `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input!`;
  const { result } = await client.request(
    `mutation ($input: ${type}) {
      result: ${mutation}(input: $input) { ${fields} ... on Refusal { code message } }
    }`,
    { input },
  );
  return result;
}

/** Seats that `buyer` holds and `payer` marks as paid, with all that the buyer can see. */
export async function book(
  buyer: Client,
  payer: Client,
  showId: string,
  seats: string[],
  more = {},
) {
  const hold = await holdSeats(buyer, showId, seats, more);
  const { id, message } = await confirmHold(payer, hold.id, 'cash');
  if (!id) throw new Error(hold.message ?? message);
  const { booking } = await buyer.request(
    'query ($id: ID!) { booking(id: $id) { id number url seats { label code qrImage } } }',
    { id },
  );
  return { ...booking, holdId: hold.id, token: booking.url.split('/').at(-1) };
}

export function readQr(png: Buffer) {
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}
