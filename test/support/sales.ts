import * as operations from '../generated/operations.ts';
import type { Client } from './client.ts';

// Each of these gives the record, or the refusal with its `code`.

async function run(client: Client, document, input: object) {
  return (await client.request(document, { input })).result;
}

export const holdSeats = (client: Client, showId: string, seats: string[], more = {}) =>
  run(client, operations.HoldSeatsDocument, { showId, seats, ...more });

export const holdBestSeats = (client: Client, showId: string, count: number, more = {}) =>
  run(client, operations.HoldBestSeatsDocument, { showId, count, ...more });

export const changeHold = (client: Client, holdId: string, change: object) =>
  run(client, operations.ChangeHoldDocument, { holdId, ...change });

export const extendHold = (client: Client, holdId: string, more = {}) =>
  run(client, operations.ExtendHoldDocument, { holdId, ...more });

export const releaseHold = (client: Client, holdId: string) =>
  run(client, operations.ReleaseHoldDocument, { holdId });

export const confirmHold = (client: Client, holdId: string, paymentReference?: string) =>
  run(client, operations.ConfirmHoldDocument, { holdId, paymentReference });

export const cancelBooking = (client: Client, bookingId: string, more = {}) =>
  run(client, operations.CancelBookingDocument, { bookingId, ...more });

export async function readHold(client: Client, id: string) {
  return (await client.request(operations.ReadHoldDocument, { id })).hold;
}

/** The status of each seat that is not free, by its label. */
export async function takenSeats(client: Client, id: string) {
  const { show } = await client.request(operations.ReadSeatsDocument, { id });
  const taken = show.seats.filter((seat) => seat.status !== 'AVAILABLE');
  if (show.availableSeatCount !== show.seats.length - taken.length) {
    throw new Error('The count of free seats disagrees with the seats');
  }
  return Object.fromEntries(taken.map((seat) => [seat.label, seat.status]));
}

export const labelsOf = (seats: { label: string }[]) => seats.map((seat) => seat.label);
