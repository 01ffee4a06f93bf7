/** The site's pages as their HTML names them, for search engines and link previews. */
export const pageHead = {
  whatsOn: 'What’s on',
  aboutCinema: 'Showtimes and tickets for {cinema}, {city}.',
  giftCards: 'Gift cards',
  checkout: 'Checkout',
  bookings: 'Your bookings',
  booking: 'Your booking',
  waitlist: 'Waitlist',
  signingIn: 'Signing in',
  notFound: 'Page not found',
  unavailable: 'Back in a moment',
};
