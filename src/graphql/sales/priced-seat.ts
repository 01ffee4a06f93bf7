import { taxOf, wholePrice, type PricedSeat } from '../../domain/prices.ts';
import { findShowStates } from '../../features/sales/availability.ts';
import { builder } from '../builder.ts';
import { TicketTypeType } from '../catalogue/seat-price.ts';
import { SeatAccessType } from '../catalogue/seat.ts';
import { MoneyType } from '../money.ts';
import { ShowSeatType } from './show-seat.ts';

export type InSale<T> = T & { readonly showId: string; readonly currency: string };

export function inSale<T>(sale: InSale<object>, seats: readonly T[]): InSale<T>[] {
  return seats.map((seat) => ({ ...seat, showId: sale.showId, currency: sale.currency }));
}

export const PricedSeatType = builder.interfaceRef<InSale<PricedSeat>>('PricedSeat').implement({
  description: 'A seat with its ticket type, and the price that was frozen when it was held.',
  fields: (t) => ({
    label: t.exposeString('label', { description: "The seat's label." }),
    category: t.exposeString('category', { description: "The seat's category." }),
    access: t.expose('access', {
      type: SeatAccessType,
      description: 'Whom the seat is meant for.',
    }),
    ticketType: t.field({
      type: TicketTypeType,
      description: 'The kind of ticket.',
      resolve: (seat) => seat,
    }),
    doorNote: t.exposeString('doorNote', {
      nullable: true,
      description: 'What the door asks for.',
    }),
    price: t.field({
      type: MoneyType,
      description: 'The whole price, with the booking fee and tax.',
      resolve: (seat) => ({ amount: wholePrice(seat), currency: seat.currency }),
    }),
    fee: t.field({
      type: MoneyType,
      description: 'The booking fee within the price.',
      resolve: ({ fee, currency }) => ({ amount: fee, currency }),
    }),
    tax: t.field({
      type: MoneyType,
      description: 'The tax within the price, to the nearest minor unit, halves up.',
      resolve: (seat) => ({ amount: taxOf(seat), currency: seat.currency }),
    }),
    taxRateBasisPoints: t.exposeInt('taxRateBasisPoints', { description: '2000 is 20%.' }),
    seat: t.field({
      type: ShowSeatType,
      nullable: true,
      description: 'The seat as it is now. Null if it has since been taken out of the hall.',
      resolve: async ({ showId, label }, _, { get, services }) => {
        const state = await get(findShowStates, showId);
        const seat = state.layout.find(label);
        return seat && { ...seat, state, now: services.clock.now() };
      },
    }),
  }),
});
