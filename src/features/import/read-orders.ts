import { createHash } from 'node:crypto';
import type { Database } from '../../db/database.ts';
import type { Cinema, Hall } from '../../db/generated/client.ts';
import { groupBy } from '../../domain/collections.ts';
import { amountIn, withoutZeroFraction } from '../../domain/import/cells.ts';
import type { DateOrder } from '../../domain/import/dates.ts';
import { fileText, type Upload } from '../../domain/import/file-text.ts';
import { repeats, type OldTicket } from '../../domain/import/old-tickets.ts';
import type { Order } from '../../domain/import/orders.ts';
import {
  InvalidFile,
  invalidFile,
  quoted,
  type FileProblem,
} from '../../domain/import/problems.ts';
import { readTable, type Row } from '../../domain/import/table.ts';
import { changedContact, NO_CONTACT } from '../../domain/sales/contact.ts';
import { labelOf, nameKey } from '../../domain/seating/labels.ts';
import { minorUnits } from '../common/fields.ts';
import { contactDetails } from '../sales/fields.ts';
import * as cells from './booking-cells.ts';
import { pace } from './pace.ts';
import { showFinder, type NamedShow } from './show-finder.ts';

interface OrderFile {
  readonly orders: readonly Order[];
  readonly problems: readonly FileProblem[];
  readonly warnings: readonly FileProblem[];
}

interface TicketRow {
  readonly show: NamedShow;
  readonly number: string;
  readonly ticket: OldTicket;
  readonly contact: Record<'name' | 'email' | 'phone', string | null | undefined>;
}

/** The file's rows, gathered into an order for each order number and show. */
export async function readOrders(
  db: Database,
  cinema: Cinema & { readonly halls: Hall[] },
  upload: Upload & { readonly dateOrder?: DateOrder },
): Promise<OrderFile | InvalidFile> {
  const pause = pace();
  const text = await fileText(upload, cells.BOOKINGS_TABLE, cells.MAX_BOOKINGS_LENGTH, pause);
  if (text instanceof InvalidFile) return text;
  const table = await readTable(text, cells.BOOKINGS_TABLE, pause);
  if (table instanceof InvalidFile) return table;
  const { places, problems, warnings } = table;
  if (!places.has('show') && !places.has('date') && !places.has('time')) {
    return invalidFile('There is no column called show, nor any called hall, date and time.');
  }
  const showOf = await showFinder(db, cinema, table.rows, upload.dateOrder);
  const amount = amountIn(cinema.currency).pipe(minorUnits);
  const { name, email, phone } = contactDetails;

  function readRow(row: Row<cells.Column>): TicketRow | null {
    const number = row.read('order', cells.identifier);
    const ticketType = row.read('ticketType', cells.ticketType);
    const price = row.read('price', amount);
    const code = row.read('barcode', cells.barcode) ?? null;
    const contact = {
      name: row.read('name', name),
      email: row.read('email', email),
      phone: row.read('phone', phone),
    };
    const show = showOf(row);
    if (Array.isArray(show)) problems.push(...show);
    if (Array.isArray(show) || !number || !ticketType || price == null) return null;
    const ticket = { place: row.placeOf('seat'), seat: seatIn(row), ticketType, price, code };
    return { show, number, ticket, contact };
  }

  const rows: TicketRow[] = [];
  for (const row of table.rows) {
    const read = readRow(row);
    if (read) rows.push(read);
    await pause();
  }
  const orders: Order[] = [];
  for (const own of groupBy(rows, ({ show, number }) => `${show.id} ${number}`).values()) {
    if (own[0]) orders.push(orderOf(own[0], own));
    await pause();
  }
  return { orders, problems: problems.concat(repeatedBarcodes(rows)), warnings };
}

/** The seat's label, from one cell or from cells for its section, row and number. */
function seatIn(cellsOfRow: Row<cells.Column>): string {
  const text = (column: cells.Column): string => withoutZeroFraction(cellsOfRow.text(column));
  const number = text('seat');
  const row = /^\d/.test(number) ? text('row') : '';
  return number && labelOf({ section: text('section') || null, row, number });
}

function orderOf({ show, number }: TicketRow, rows: readonly TicketRow[]): Order {
  const tickets = rows.map(({ ticket }) => ticket);
  const first = (detail: keyof TicketRow['contact']): string | null | undefined =>
    rows.find(({ contact }) => contact[detail])?.contact[detail];
  const contact = { name: first('name'), email: first('email'), phone: first('phone') };
  // The hash outlives an erasure of the customer's details, so they are no part of it.
  const facts = tickets.map((it) => [nameKey(it.seat), nameKey(it.ticketType), it.price, it.code]);
  const hash = createHash('sha256').update(JSON.stringify(facts.sort())).digest('base64url');
  return {
    ...{ showId: show.id, showName: show.name, number, hash },
    ...{ contact: changedContact(NO_CONTACT, contact), tickets },
  };
}

function repeatedBarcodes(rows: readonly TicketRow[]): FileProblem[] {
  return [...groupBy(rows, ({ ticket }) => ticket.code)].flatMap(([code, own]) => {
    if (code === null || own.length < 2) return [];
    const places = own.map(({ ticket }) => ({ line: ticket.place.line, column: null }));
    return repeats(
      places,
      `Each ticket needs a barcode of its own, but ${quoted(code.replaceAll('-', ''))}`,
    );
  });
}
