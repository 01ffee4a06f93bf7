import { wholePrice, type Fare } from '../../domain/prices.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';

export interface SeatPrice extends Fare {
  readonly showId: string;
  readonly category: string;
  readonly currency: string;
}

export const TicketTypeType = builder
  .objectRef<{ showId: string; ticketType: string }>('TicketType')
  .implement({
    description: 'A kind of ticket in a show, such as Adult or Child.',
    fields: (t) => ({
      id: t.id({
        description: 'Unique across shows.',
        resolve: ({ showId, ticketType }) => `${showId}:${ticketType}`,
      }),
      name: t.exposeString('ticketType', { description: 'Its name, by which input chooses it.' }),
    }),
  });

export const SeatPriceType = builder.objectRef<SeatPrice>('SeatPrice').implement({
  description: "What a category of seat costs with one ticket type, on the caller's channel.",
  fields: (t) => ({
    category: t.exposeString('category', { description: 'The seat category.' }),
    ticketType: t.field({
      type: TicketTypeType,
      description: 'The kind of ticket.',
      resolve: (price) => price,
    }),
    price: t.field({
      type: MoneyType,
      description: 'The whole price, with the booking fee and tax.',
      resolve: (price) => ({ amount: wholePrice(price), currency: price.currency }),
    }),
    fee: t.field({
      type: MoneyType,
      description: 'The booking fee within the price.',
      resolve: ({ fee, currency }) => ({ amount: fee, currency }),
    }),
    doorNote: t.exposeString('doorNote', {
      nullable: true,
      description: 'What the door will ask for, such as a student card.',
    }),
  }),
});
