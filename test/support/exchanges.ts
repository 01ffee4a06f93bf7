import { mutateFor } from './fixtures.ts';

const HOLD = `id seats { label ticketType { name } } discountCode amountToPay { amount }
  exchange { stayingSeats { label } credit { amount } refund { amount } }`;
const BOOKING = `id token status seats { label code } total { amount } refunded { amount }
  exchangeableUntil hold { id }`;

export const startExchange = (client, token: string, wanted: object) =>
  mutateFor('Hold', client, 'startExchange', { token, ...wanted }, HOLD);

export const confirmExchange = (client, holdId: string, more = {}) =>
  mutateFor('Booking', client, 'confirmHold', { holdId, ...more }, BOOKING);

export async function bookingById(client, id: string) {
  return (await client.request(`{ booking(id: "${id}") { ${BOOKING} } }`)).booking;
}

/** What the hold became, or null. */
export async function bookingOfHold(client, id: string) {
  return (await client.request(`{ hold(id: "${id}") { booking { ${BOOKING} } } }`)).hold.booking;
}
