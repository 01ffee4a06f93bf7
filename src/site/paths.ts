import type { Destination } from 'usher-react';

export function whatsOnPath(cinema: { id: string }, day?: string): string {
  return `/cinemas/${cinema.id}${day ? `?date=${day}` : ''}`;
}

export function sameDayPath(show: { tradingDate: string; cinema: { id: string } }): string {
  return whatsOnPath(show.cinema, show.tradingDate);
}

export function filmPath(movie: { id: string }, cinema: { id: string }, day?: string): string {
  return `/films/${movie.id}?cinema=${cinema.id}${day ? `&date=${day}` : ''}`;
}

export function showPath(show: { id: string }): string {
  return `/shows/${show.id}`;
}

export function bookingPath(booking: { token: string }): string {
  return `/bookings/${booking.token}`;
}

export function giftCardsPath(cinema: { id: string }): string {
  return `/gift-cards/${cinema.id}`;
}

export function signInPath(then: string): string {
  return `/sign-in?then=${then}`;
}

/** The site's own page for a link, even where the cinema has pages of its own. */
export function pathOf(to: Destination): string {
  switch (to.page) {
    case 'show':
      return showPath(to.show);
    case 'booking':
      return bookingPath(to.booking);
    case 'showtimes':
      return whatsOnPath(to.cinema, to.date);
  }
}
