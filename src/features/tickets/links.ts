import type { SignedIn } from '../../domain/caller.ts';
import { isId } from '../../domain/ids.ts';
import { notFound, type Refusal } from '../../domain/refusal.ts';
import type { ShownTotal } from '../../domain/sales/as-shown.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import { cancelBooking } from '../sales/bookings.ts';
import { selectBookings } from '../sales/records.ts';
import type { Services } from '../services.ts';

export interface LinkCancellation extends ShownTotal {
  readonly token: string;
  readonly seats?: string[] | null;
}

export async function findBookingByLink({ db }: Services, token: string): Promise<Booking | null> {
  if (!isId(token)) return null;
  const [booking] = await selectBookings(db, { where: { linkToken: token } });
  return booking ?? null;
}

export async function cancelBookingByLink(
  services: Services,
  { token, ...request }: LinkCancellation,
): Promise<Booking | Refusal> {
  const booking = await findBookingByLink(services, token);
  if (!booking) return notFound('booking');
  return cancelBooking(services, bearerOf(booking), { ...request, bookingId: booking.id });
}

/** The caller behind a secret link: a customer who may reach this one booking, whoever made it. */
function bearerOf({ id }: Booking): SignedIn {
  return { id, name: 'Customer', role: 'CUSTOMER', cinemaIds: null };
}
