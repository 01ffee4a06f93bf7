import { enterLateSale } from '../../features/box-office/late-sales.ts';
import { expectedTotal } from '../as-shown.ts';
import { SHOW_ID } from '../ids.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { TenderInput } from '../sales/booking-mutations.ts';
import { BookingType } from '../sales/booking.ts';
import { TicketChoiceInput } from '../sales/hold-mutations.ts';

mutation('enterLateSale', {
  description:
    "Books seats of a show that is over. The tickets count for the show, and the money in today's " +
    'cash-up. For staff.',
  input: {
    description: 'A sale that was made without Usher.',
    fields: (t) => ({
      showId: t.id(SHOW_ID),
      seats: t.stringList({ required: true, description: 'Labels of the seats that were sold.' }),
      ticketTypes: t.field({
        type: [TicketChoiceInput],
        description: 'For the seats that were not sold with their default type.',
      }),
      tenders: t.field({
        type: [TenderInput],
        required: true,
        description: "How it was paid, in parts that come to the till's price.",
      }),
      expectedTotal: t.field(expectedTotal("The till's price of the seats")),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: BookingType,
  resolve: enterLateSale,
});
