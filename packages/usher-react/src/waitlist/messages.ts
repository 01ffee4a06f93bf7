export const WAITLIST = {
  waitlist: 'Waitlist',
  waitlistInvitation: 'If seats come free for your party, we’ll hold them and email you.',
  joinWaitlist: 'Join the waitlist',
  spacesAmongSeats: 'Of these, wheelchair spaces',
  wouldSitApart: 'We would sit apart',
  waitlistEmailHint: 'We’ll write here if seats come free.',

  onWaitlist: 'You’re on the waitlist',
  waitlistPosition: ({ position, count }: { position: number; count: number }): string =>
    `You’re number ${position}, waiting for ${count === 1 ? '1 seat' : `${count} seats`}.`,
  onWaitlistHelp: ({ email }: { email: string }): string =>
    `Seats go to the earliest party that they fit. We’ll write to ${email}, so you can close this page.`,
  leaveWaitlist: 'Leave the waitlist',

  seatsOffered: 'Seats have come free for you',
  seatsOfferedHelp: ({ seats, time }: { seats: string; time: string }): string =>
    `We’re holding ${seats} for you until ${time}.`,
  takeOffer: 'Book these seats',
  declineOffer: 'Give them to someone else',

  waitlistEnded: 'You’re no longer on the waitlist',
  offerEnded: 'This offer has ended',
  offerBooked: 'These seats have been booked',
  offerTickets: 'See your tickets',
  seeShow: 'See the show',
  entryNotFound: 'We can’t find that place on the waitlist',
  entryNotFoundHelp: 'Check that you have the whole link from your email.',
};
