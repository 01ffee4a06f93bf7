import { DateTime } from 'luxon';
import type { Database } from '../../db/database.ts';
import type { Cinema, Hall } from '../../db/generated/client.ts';
import { withoutZeroFraction } from '../../domain/import/cells.ts';
import type { DateOrder } from '../../domain/import/dates.ts';
import { quoted, type FileProblem } from '../../domain/import/problems.ts';
import { startReader, type StartCells } from '../../domain/import/start-times.ts';
import type { Row } from '../../domain/import/table.ts';
import type { Column } from './booking-cells.ts';
import { batchesOf, pace } from './pace.ts';
import { choose } from './venue.ts';

type TicketRow = Row<Column>;

export interface NamedShow {
  readonly id: string;
  /** Its id if the row has its reference, and otherwise its hall and start. */
  readonly name: string;
}

/** Finds a row's show by its reference or, failing that, by its hall and start. */
export async function showFinder(
  db: Database,
  cinema: Cinema & { readonly halls: Hall[] },
  rows: readonly TicketRow[],
  dateOrder?: DateOrder,
): Promise<(row: TicketRow) => NamedShow | FileProblem[]> {
  const { id: cinemaId, timeZone: zone } = cinema;
  const startOf = startReader(rows.map(startCells), zone, dateOrder);

  const byReference = new Map<string | null, string>();
  for (const references of batchesOf([...new Set(rows.map(referenceOf))])) {
    const where = { cinemaId, reference: { in: references } };
    const shows = await db.show.findMany({ where, select: { id: true, reference: true } });
    for (const { id, reference } of shows) byReference.set(reference, id);
  }

  const starts = new Set<Date>();
  const pause = pace();
  for (const row of rows.filter((row) => !byReference.has(referenceOf(row)))) {
    const start = startOf(startCells(row));
    if (start instanceof Date) starts.add(start);
    await pause();
  }
  const dates = new Set(
    [...starts].map((start) => DateTime.fromJSDate(start, { zone }).toFormat('yyyy-MM-dd')),
  );
  const bySlot = new Map<string, string>();
  for (const some of batchesOf([...dates])) {
    const shows = await db.show.findMany({
      where: { cinemaId, localDate: { in: some }, status: { not: 'CANCELED' } },
      select: { id: true, hallId: true, startsAt: true },
    });
    for (const { id, hallId, startsAt } of shows) bySlot.set(slotOf(hallId, startsAt), id);
  }

  function bySlotOf(row: TicketRow): NamedShow | FileProblem[] {
    const cells = startCells(row);
    const hall = choose(cinema.halls, withoutZeroFraction(row.text('hall')) || null, 'hall');
    if (typeof hall === 'string') return [row.problem('hall', hall)];
    const start = startOf(cells);
    if (Array.isArray(start)) {
      return start.map(({ cell, message, option }) => row.problem(cell, message, option));
    }
    const when = quoted(`${cells.date} ${cells.time}`.trim());
    const message = `No show starts in ${hall.name} at ${when}. Import the schedule first.`;
    const name = slotOf(hall.id, start);
    const id = bySlot.get(name);
    return id ? { id, name } : [row.problem('time', message)];
  }

  return (row) => {
    const reference = referenceOf(row);
    const id = byReference.get(reference);
    if (id) return { id, name: id };
    if (row.text('date') || row.text('time')) return bySlotOf(row);
    const message = reference
      ? `No show has the reference ${quoted(reference)}. Import the schedule first.`
      : 'The show is missing. Give its reference, or its hall, date and time.';
    return [row.problem('show', message)];
  };
}

function referenceOf(row: TicketRow): string {
  return withoutZeroFraction(row.text('show'));
}

function startCells(row: TicketRow): StartCells {
  return { date: row.text('date'), time: row.text('time') };
}

/** A file gives no seconds, though a show's start may have some. */
function slotOf(hallId: string, startsAt: Date): string {
  return `${hallId} ${Math.floor(startsAt.getTime() / 60_000)}`;
}
