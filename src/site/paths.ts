import { dayAt, type Region } from '../ui/dates.ts';

export function whatsOnPath(cinema: { id: string }, day?: string): string {
  return `/cinemas/${cinema.id}${day ? `?date=${day}` : ''}`;
}

export function sameDayPath(show: { startsAt: string; cinema: Region & { id: string } }): string {
  return whatsOnPath(show.cinema, dayAt(show.startsAt, show.cinema));
}

export function showPath(show: { id: string }): string {
  return `/shows/${show.id}`;
}

/** The link names the public address, which may not be the one in the address bar. */
export function bookingPath(booking: { url: string }): string {
  return new URL(booking.url).pathname;
}
