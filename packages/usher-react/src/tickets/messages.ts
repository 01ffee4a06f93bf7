export const TICKETS = {
  booking: 'Booking',
  booked: 'You’re booked',
  showIsOver: 'This show is over',
  bookingIsExchanged: 'This booking was exchanged',
  bookingIsCanceled: 'This booking is cancelled',
  bookingNotFound: 'We can’t find that booking',
  bookingNotFoundHelp:
    'Open the link in your confirmation email again, and check that all of it was copied.',
  showCodes: 'Show each code at the door, on your phone or on paper.',
  payAtBoxOffice: ({ total }: { total: string }): string => `Please pay ${total} at the box office`,
  keptUntil: ({ time }: { time: string }): string => `We’ll keep your seats until ${time}.`,

  tickets: 'Tickets',
  ticketTime: 'Time',
  ticketHall: 'Screen',
  ticketSeat: 'Seat',
  qrCodeFor: ({ seat }: { seat: string }): string => `QR code for seat ${seat}`,
  usedAt: ({ time }: { time: string }): string => `Used at ${time}`,
  printTickets: 'Print tickets',
  copyLink: 'Copy link',
  copied: 'Copied. Anyone with the link can use or cancel these tickets.',
  cannotCopy: ({ url }: { url: string }): string =>
    `Your browser won’t let us copy it. The link is ${url}`,

  receipt: 'Receipt',
  bookedOn: ({ date }: { date: string }): string => `Booked on ${date}`,
  paid: 'Paid',
  refunded: 'Refunded',
  stillToRefund: 'Still to refund',
  yourRefund: 'Your refund',
  refundPaid: ({ sum }: { sum: string }): string => `We’ve refunded ${sum}.`,
  refundToGiftCard: ({ sum }: { sum: string }): string => `${sum} is back on your gift card.`,
  refundSending: ({ sum }: { sum: string }): string =>
    `A refund of ${sum} is on its way to your card.`,
  refundPending: ({ sum }: { sum: string }): string =>
    `A refund of ${sum} is on its way to your card. It is taking longer than usual, and may be some days.`,
  refundFailed: ({ sum }: { sum: string }): string =>
    `We couldn’t send ${sum} back to your card. Please contact the box office, who will pay it in another way.`,
  refundToCollect: ({ sum }: { sum: string }): string =>
    `A refund of ${sum} is due to you. Please ask where you paid.`,
  refundDisputed: ({ sum }: { sum: string }): string =>
    `Your bank has taken ${sum} back for you, so we won’t refund it as well.`,

  captureFailed: 'We couldn’t take your payment',
  captureFailedHelp: ({ seats }: { seats: string }): string =>
    `You have not been charged, and we’ve had to let ${seats} go.`,
  seatsReplaced: ({ seats }: { seats: string }): string => `Replaced: ${seats}`,
  seatsCanceled: ({ seats }: { seats: string }): string => `Cancelled: ${seats}`,
  noLongerValid: ({ count }: { count: number }): string =>
    `${count === 1 ? 'Its ticket is' : 'Their tickets are'} no longer valid.`,
  seeNewTickets: 'See your new tickets',
  newTicketsElsewhere:
    'The new tickets have a link of their own. Look for our latest email, or ask at the box office.',

  changeOfPlan: 'Change of plan?',
  cancelTickets: 'Cancel tickets',
  tooLateToCancel: 'It’s too late to cancel online.',
  noOnlineCancellation: 'We don’t cancel online.',
  quoteBooking: ({ number }: { number: string }): string =>
    `Please speak to the box office, and quote booking ${number}.`,
  whichToCancel: 'Which tickets do you want to cancel?',
  askToCancel: ({ count }: { count: number }): string =>
    `Cancel ${count} ${count === 1 ? 'ticket' : 'tickets'}?`,
  cancelSome: ({ count }: { count: number }): string =>
    `Cancel ${count} ${count === 1 ? 'ticket' : 'tickets'}`,
  cancelWarning: 'Cancelled seats go back on sale at once. This can’t be undone.',
  allTickets: 'All of them',
  keepTickets: 'Keep my tickets',
  canceling: 'Cancelling…',
  refundUnknown: 'Working out your refund…',
  nothingToRefund: 'There is nothing to refund.',
  youGetBack: ({ sum }: { sum: string }): string => `You’ll get ${sum} back.`,
  tickSome: 'Tick the tickets that you want to cancel.',
  checkRefund: 'Nothing is cancelled yet. Please check the refund, then try again.',
  refundChanged: ({ sum }: { sum: string }): string =>
    `The refund is no longer ${sum}. Please check it, then try again.`,
  cancelUnanswered:
    'We couldn’t find out whether your tickets were cancelled. Check your connection, and try again: it’s safe to.',

  yourBookings: 'Your bookings',
  comingUp: 'Coming up',
  pastAndCanceled: 'Past and cancelled',
  exchangedBooking: 'Exchanged',
  canceledBooking: 'Cancelled',
  noBookings: 'No bookings yet',
  noBookingsHelp: 'Bookings that you make in this browser appear here.',
  bookedElsewhere: 'If you booked on another device, open the link in your confirmation email.',
};
