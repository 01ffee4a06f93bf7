export const CHECKOUT = {
  checkoutHeading: 'Checkout',
  changeSeats: 'Change seats',
  yourOrder: 'Your order',
  confirmingPayment: 'Confirming your payment',
  confirmingPaymentHelp:
    'This usually takes a few seconds. There’s no need to pay again: if your payment went through, your tickets will appear here and arrive by email.',
  orderNotFound: 'We can’t find that order',
  orderNotFoundHelp:
    'An order opens only in the browser that began it. If you’ve paid, your tickets are in your confirmation email.',

  yourDetails: 'Your details',
  name: 'Name',
  nameMistake: 'Enter your name.',
  email: 'Email',
  emailHint: 'We’ll send your tickets here.',
  emailMistake: 'Enter an email address like name@example.com.',
  confirmBooking: 'Confirm booking',
  pay: ({ total }: { total: string }): string => `Pay ${total}`,
  oneMoment: 'One moment…',
  noOnlinePayment: 'We don’t take payment online',
  noOnlinePaymentHelp: 'Please buy your tickets at the box office.',

  companionTicket: 'Companion',
  canceledTicket: 'Cancelled',
  free: 'Free',
  totalIncludesFees: ({ fees }: { fees: string }): string => `Includes ${fees} in booking fees.`,
  totalIncludesTax: ({ tax }: { tax: string }): string => `Includes ${tax} in tax.`,
  totalIncludesBoth: ({ fees, tax }: { fees: string; tax: string }): string =>
    `Includes ${fees} in booking fees and ${tax} in tax.`,
  totalChanged: ({ was, now }: { was: string; now: string }): string =>
    `The total has changed from ${was} to ${now}`,
  seatsChanged: ({ seats }: { seats: string }): string => `Your seats have changed to ${seats}`,
  totalChangedHelp: ({ seats }: { seats: string }): string =>
    `Your order was changed in another tab or window, and is now for ${seats}.`,

  acceptTerms: 'By booking you accept our <a>terms of sale</a>.',
  readPrivacy: 'Our <a>privacy notice</a> says how we use your details.',
  neverCancelable: 'Tickets can’t be cancelled online.',
  tooCloseToCancel: 'It’s too close to the show to cancel these tickets online.',
  feeKept: 'If you cancel, the booking fee is not refunded.',
  cancelableUntil: ({ time }: { time: string }): string => `You can cancel until ${time}.`,

  declined: 'Your payment was declined',
  declinedHelp:
    'You have not been charged, and your seats are still held. Try again, or use another card.',
  notCompleted: 'Your payment wasn’t completed',
  notCompletedHelp: 'You have not been charged, and your seats are still held.',
  notTaken: ({ total }: { total: string }): string => `Your payment of ${total} was not taken`,
  notTakenHelp:
    'Your bank may show it as pending for some days. It will then disappear, so there is nothing to refund.',
  notTakenAsCanceled: 'The booking was cancelled before we took the money.',
  notTakenAsPaid: 'These seats had been paid for already.',
  notTakenAsChanged: 'Your seats or their price changed while you were paying.',
  notTakenAsExpired: 'It reached us after your time had run out.',
  notTakenAsReleased: 'It reached us after the seats had been given up.',

  showIsCanceled: 'This show is cancelled',
  showIsCanceledHelp: ({ film }: { film: string }): string =>
    `We’re sorry: this screening of ${film} won’t take place.`,
  givenUp: 'These seats were given up',
  givenUpHelp: ({ film }: { film: string }): string => `We’re no longer holding them for ${film}.`,
  tooLate: 'That was too late',
  tooLateHelp: ({ film }: { film: string }): string =>
    `Your seats for ${film} went back on sale before a payment reached us.`,
  timeRanOut: 'Your time ran out',
  timeRanOutHelp: ({ film }: { film: string }): string =>
    `Your seats for ${film} are back on sale, and may still be free.`,
  notCharged: 'You have not been charged.',
  mayShowAsPending:
    'Your bank may show the payment as pending for some days, and it will then disappear.',
  seeOtherShows: 'See other shows',
  chooseAgain: 'Choose seats again',
};
