export const EXCHANGES = {
  exchangeTickets: 'Change seats or show',
  exchangeHeading: 'Exchange your tickets',
  exchangePromise:
    'You keep your tickets until the exchange is complete, and pay or get back only the difference.',
  otherSeats: 'Other seats for this show',
  otherShow: 'Or choose another show',
  includeOtherFilms: 'Include other films',
  backToShows: 'Other shows',
  chooseNewSeats: ({ count }: { count: number }): string =>
    `Your booking is for ${count}. Choose all the seats that you want instead.`,
  ownSeatsRinged: ({ seats }: { seats: string }): string =>
    `You have ${seats} now, shown with a ring. Choose any that you want to keep.`,
  sameShow: 'This is the show that you have booked.',
  seeDifference: 'See the difference',

  newTickets: 'Your new tickets',
  inPlaceOf: ({ seats, film, time }: { seats: string; film: string; time: string }): string =>
    `In place of ${seats} for ${film}, ${time}.`,
  oldTicketsWorth: 'Your present tickets',
  differenceToPay: 'To pay',
  differenceBack: 'You get back',
  refundGoesBack: 'The refund goes back the way that you paid.',
  heldUntil: ({ time }: { time: string }): string => `We’re holding the new seats until ${time}.`,
  confirmExchange: 'Confirm exchange',
  notExchanged: 'Your tickets were not exchanged',
  notExchangedHelp:
    'The new seats are no longer held. If you paid for them, that money goes back to you.',
  backToBooking: 'Back to your booking',
};
