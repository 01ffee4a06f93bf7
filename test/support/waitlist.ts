import { createShow, grid, mutateFor } from './fixtures.ts';
import { confirmHold, holdSeats } from './sales.ts';

const ENTRY = 'id status position token url hold { id status expiresAt seats { label } }';

export const join = (client, showId: string, count: number, more = {}) =>
  mutateFor(
    'WaitlistEntry',
    client,
    'joinWaitlist',
    { showId, count, contact: { email: 'waiting@example.com' }, ...more },
    ENTRY,
  );

export const leave = (client, waitlistEntryId: string) =>
  mutateFor('WaitlistEntry', client, 'leaveWaitlist', { waitlistEntryId }, ENTRY);

export async function readEntry(client, id: string) {
  const query = `query ($id: ID!) { waitlistEntry(id: $id) { ${ENTRY} } }`;
  return (await client.request(query, { id })).waitlistEntry;
}

/** A free show of two rows of four, with each pair of seats booked: A1 and A2 first. */
export async function soldOutShow(usher, options = {}) {
  const { seats = grid(2, 4) } = options;
  const prices = [{ category: 'Standard', amount: 0 }];
  const show = await createShow(usher, { prices, ...options, seats });
  const bookings = [];
  for (let i = 0; i < seats.length; i += 2) {
    const pair = seats.slice(i, i + 2).map(({ row, number }) => row + number);
    const hold = await holdSeats(usher.operator, show.showId, pair);
    bookings.push(await confirmHold(usher.operator, hold.id, 'till'));
  }
  return { ...show, bookings };
}
