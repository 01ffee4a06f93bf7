import { withoutZeroFraction } from '../../domain/import/cells.ts';
import type { TableForm } from '../../domain/import/table-header.ts';
import { text } from '../../domain/input.ts';
import { ticketCodeOf } from '../../domain/tickets/ticket-code.ts';

export const MAX_TICKET_ROWS = 50_000;
export const MAX_BOOKINGS_LENGTH = 10_000_000;

const headings = {
  order: [
    'order',
    ...['order number', 'order no', 'order id', 'order code', 'order reference'],
    ...[
      'booking',
      'booking number',
      'booking no',
      'booking id',
      'booking reference',
      'booking ref',
    ],
  ],
  show: ['show', 'show reference', 'show ref', 'show id', 'session id', 'performance id'],
  hall: ['hall', 'screen', 'auditorium', 'hall name', 'screen name'],
  date: ['date', 'show date', 'start date'],
  time: ['time', 'start', 'start time', 'starts', 'starts at', 'show time', 'date time'],
  section: ['section'],
  row: ['row', 'seat row'],
  seat: ['seat', 'seat number', 'seat no', 'seat label'],
  ticketType: ['ticket type', 'type', 'price type'],
  price: ['price', 'ticket price'],
  barcode: ['barcode', 'ticket code', 'QR code'],
  name: ['name', 'customer', 'customer name'],
  email: ['email', 'email address', 'customer email'],
  phone: ['phone', 'phone number', 'telephone', 'mobile'],
} as const;

export type Column = keyof typeof headings;

export const BOOKINGS_TABLE: TableForm<Column> = {
  headings,
  required: ['order', 'ticketType', 'price'],
  maxRows: MAX_TICKET_ROWS,
};

/** A spreadsheet may save the number 1001 as 1,001 or 1.001. */
function withoutGrouping(cell: string): string {
  return /^[1-9]\d{0,2}(?:[,. ']\d{3})+$/.test(cell) ? cell.replace(/\D/g, '') : cell;
}

/** An order number or a barcode. A spreadsheet takes a long one for a number, and rounds it. */
export const identifier = text(100)
  .refine(
    (cell) => !/^\d(?:[.,]\d+e\+?|e\+)\d+$/i.test(cell),
    'has lost digits in a spreadsheet. Export the file again, and keep this column as text',
  )
  .refine((cell) => /[\p{L}\p{N}]/u.test(cell), 'must have a letter or a digit')
  .transform(withoutGrouping)
  .transform(withoutZeroFraction);

export const barcode = identifier
  .transform(ticketCodeOf)
  .refine((code) => code !== '', 'must have a letter from A to Z or a digit');

/** "Adult." and its full-width form are "Adult", so that a return has one line for them all. */
export const ticketType = text(100).transform((name) =>
  name.normalize('NFKC').replace(/(?<=\p{L})\.$/u, ''),
);
