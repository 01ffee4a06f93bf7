/** The fields that `Discount` shares with the inputs that make and change one. */
export const ABOUT = {
  name: { description: 'What staff call it. By default, its code.' },
  code: {
    description:
      'The code that anyone may use, unique in the cinema. Case, spaces and punctuation are ignored.',
  },
  percentOff: { description: "From 1 to 100, of each ticket's price before the booking fee." },
  amountOff: { description: 'Off each ticket, in minor units, down to nothing at most.' },
  unlocksTicketType: {
    description: "A ticket type, such as Member, that a code gives in place of a seat's default.",
  },
  unlocksPresale: { description: "Whether a code buys seats before a show's sales open." },
  unlocksSetAside: {
    description: 'The code given to `setAsideSeats`, whose seats each of its codes then opens.',
  },
  movieIds: { description: 'Only for these films.' },
  showIds: { description: 'Only for these shows.' },
  weekdays: { description: 'Only for shows whose trading day is one of these.' },
  firstShowDate: { description: 'Only for shows on or after this trading day.' },
  lastShowDate: { description: 'Only for shows on or before this trading day.' },
  ticketTypes: { description: 'Only off tickets of these types.' },
  channels: { description: 'Only for sales on these channels.' },
  ticketsPerShow: {
    description:
      "The most of one customer's tickets for one show that it covers. The rest pay as usual.",
  },
  validFrom: { description: 'When its codes begin to work.' },
  validUntil: { description: 'When its codes stop working.' },
  isStopped: { description: 'Whether its codes are refused. Holds that have one keep it.' },
  maxOrders: { description: 'The most live holds and bookings that may use it, over all shows.' },
  maxTickets: { description: 'The most tickets that it may cover, over all shows.' },
  maxOrdersPerCustomer: { description: 'As `maxOrders`, for each customer.' },
  maxTicketsPerCustomer: { description: 'As `maxTickets`, for each customer.' },
};
