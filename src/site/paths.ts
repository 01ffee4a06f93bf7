export function whatsOnPath(cinema: { id: string }, day?: string): string {
  return `/cinemas/${cinema.id}${day ? `?date=${day}` : ''}`;
}

export function sameDayPath(show: { tradingDate: string; cinema: { id: string } }): string {
  return whatsOnPath(show.cinema, show.tradingDate);
}

export function showPath(show: { id: string }): string {
  return `/shows/${show.id}`;
}

/** Only the link's path, since its public host may not be the one in the address bar. */
export function bookingPath(booking: { url: string }): string {
  return new URL(booking.url).pathname;
}
