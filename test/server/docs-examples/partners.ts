import { mutate } from '../../support/fixtures.ts';
import { cancelBooking, confirmHold } from '../../support/sales.ts';

export const roles = { myBookings: 'PARTNER', myRefundsOwed: 'PARTNER' };

export async function prepare({ usher, ids, sender, field, hold }) {
  const position = { cinemaId: ids.cinemaId, latitude: 51.45, longitude: -2.6 };
  await mutate(usher.operator, 'updateCinema', position);
  if (['myBookings', 'myRefundsOwed', 'recordRefund'].includes(field)) {
    const booking = await confirmHold(sender, await hold(), 'order-7731');
    await cancelBooking(sender, booking.id);
  }
}

export const variables = {
  entryId: async ({ sender }) =>
    (await sender.request('{ myRefundsOwed { id } }')).myRefundsOwed[0].id,
};
