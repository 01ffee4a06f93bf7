import { InvalidFile } from '../../domain/import/problems.ts';
import { MAX_TICKET_ROWS } from '../../features/import/booking-cells.ts';
import { importBookings, type BookingImport } from '../../features/import/import-bookings.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';
import { mutation } from '../mutation.ts';
import { BookingType } from '../sales/booking.ts';
import { addReportFields } from './report.ts';
import { DATE_ORDER, uploadFields } from './upload.ts';

builder.objectField(BookingType, 'importedNumber', (t) =>
  t.exposeString('importedNumber', {
    nullable: true,
    description: 'Its order number in the system that sold it, if it was imported.',
  }),
);

const BookingImportType = builder.objectRef<BookingImport>('BookingImport').implement({
  description: 'What importing bookings has added or, in a dry run, would add.',
  fields: (t) => ({
    createdCount: t.exposeInt('createdCount', {
      description: 'How many bookings are new. An order is one booking in each of its shows.',
    }),
    unchangedCount: t.exposeInt('unchangedCount', {
      description: 'How many bookings had been imported before.',
    }),
    ticketCount: t.exposeInt('ticketCount', { description: 'The tickets of the new bookings.' }),
    showCount: t.exposeInt('showCount', { description: 'The shows that they are for.' }),
    total: t.expose('total', { type: MoneyType, description: 'What those tickets cost.' }),
  }),
});
addReportFields(BookingImportType);

mutation('importBookings', {
  description: 'Adds the tickets that another system sold. Safe to repeat. For managers.',
  input: {
    description: 'Tickets in a CSV file or a workbook.',
    fields: (t) => ({
      cinemaId: t.id({ required: true, description: 'The cinema, which has the shows already.' }),
      file: t.string({
        required: true,
        description: `The text of a CSV of up to ${MAX_TICKET_ROWS} tickets, with the columns order, show (or hall, date and time), seat, ticket type and price, and optionally barcode, name, email and phone.`,
      }),
      dateOrder: t.field(DATE_ORDER),
      ...uploadFields(t),
    }),
  },
  result: BookingImportType,
  refusals: [InvalidFile],
  resolve: importBookings,
});
