import type { Hall, Movie, Show } from '../../db/generated/client.ts';
import { holdIdOf } from '../../domain/ids.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { bookingUrl, showUrl } from '../catalogue/own-pages.ts';
import { findShowInFull } from '../catalogue/show-in-full.ts';
import { sharedRead } from '../common/coalesce.ts';
import { bookingsByHoldId, holdsById } from '../sales/records.ts';
import type { Services } from '../services.ts';
import { correspondenceOf, type Correspondence } from './correspondence.ts';

/** All that a mail may speak of, as it stands when the mail is sent. */
export interface Sale extends Correspondence {
  readonly hold: Hold;
  readonly booking: Booking | undefined;
  /** The bookings that exchanges led from to this one, oldest first. */
  readonly replaced: readonly Booking[];
  readonly show: Show;
  readonly hall: Hall;
  readonly movie: Movie;
  /** The booking's secret link or, without a booking, the show's page. */
  readonly url: string;
}

const readHolds = sharedRead('id', holdsById);
const readBookings = sharedRead('holdId', bookingsByHoldId);

export async function loadSale(services: Services, holdId: string): Promise<Sale | null> {
  const { db } = services;
  const [hold] = await readHolds(db, [holdId]);
  const [booking] = await readBookings(db, [holdId]);
  const found = hold && (await findShowInFull(services, hold.showId));
  if (!found) return null;
  const { cinema, hall, movie, ...show } = found;
  const url = booking
    ? bookingUrl(services, cinema, booking.linkToken)
    : showUrl(services, cinema, show.id);
  const replaced = await replacedBy(services, booking);
  return { ...correspondenceOf(cinema, hold), hold, booking, replaced, show, hall, movie, url };
}

async function replacedBy(services: Services, booking: Booking | undefined): Promise<Booking[]> {
  if (!booking?.exchangedFromId) return [];
  const bookings = await bookingsByHoldId(services.db, [holdIdOf(booking.exchangedFromId)]);
  return [...(await replacedBy(services, bookings[0])), ...bookings];
}

/** "A1, A2". An unreserved show's places are counted, since their numbers name no seat. */
export function seatList({ show, say }: Sale, labels: readonly string[]): string {
  if (show.seating === 'RESERVED') return labels.join(', ');
  return say('unreservedPlaces', { count: labels.length });
}
