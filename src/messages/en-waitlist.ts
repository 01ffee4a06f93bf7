export const waitlist = {
  offerHeading: 'Seats have come free',
  offer:
    'We are keeping {count, plural, one {a seat} other {# seats}} for you until {time}. Book by then, or the offer passes to the next person waiting.',
  seeOffer: 'See the offer',
  decline: 'If you can no longer come, please decline through the link, so that somebody else can.',
  canceledHeading: 'The show that you waited for is cancelled',
  canceled:
    'Sorry, this show will not go ahead, so its waitlist has ended. You have not been charged.',
  seeShow: 'See the show',
};
