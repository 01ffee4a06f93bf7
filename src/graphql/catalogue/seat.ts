import type { Seat } from '../../domain/seating/seat.ts';
import { builder } from '../builder.ts';

export const SeatAccessType = builder.enumType('SeatAccess', {
  description: 'Whom a seat is meant for.',
  values: {
    STANDARD: { description: 'Anyone.' },
    WHEELCHAIR: { description: 'A space for a wheelchair. Anyone may ask for one, with no proof.' },
    COMPANION: { description: "A wheelchair user's companion, until it goes on general sale." },
  },
});

export const SeatType = builder.interfaceRef<Seat>('Seat').implement({
  description: 'A place in a hall.',
  fields: (t) => ({
    label: t.exposeString('label', {
      description: 'Unique in the hall: "D4", "11-1" or "Balcony D4".',
    }),
    section: t.exposeString('section', { nullable: true, description: 'Such as "Balcony".' }),
    row: t.exposeString('row', { description: "The row's name." }),
    number: t.exposeString('number', { description: "The seat's number in its row." }),
    x: t.exposeFloat('x', { description: 'From the left, in seat widths.' }),
    y: t.exposeFloat('y', { description: 'Away from the screen, in seat widths.' }),
    category: t.exposeString('category', { description: 'What decides its prices.' }),
    access: t.expose('access', { type: SeatAccessType, description: 'Whom it is meant for.' }),
    group: t.exposeString('group', {
      nullable: true,
      description: 'Seats of one group, such as a sofa, are sold together.',
    }),
  }),
});
