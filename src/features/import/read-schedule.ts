import type { Cinema, Show } from '../../db/generated/client.ts';
import { amountIn } from '../../domain/import/cells.ts';
import type { DateOrder } from '../../domain/import/dates.ts';
import { fileText, type Upload } from '../../domain/import/file-text.ts';
import {
  InvalidFile,
  invalidFile,
  quoted,
  type FileProblem,
} from '../../domain/import/problems.ts';
import {
  isPastMidnight,
  startReader,
  type StartCells,
  type StartFault,
} from '../../domain/import/start-times.ts';
import { readTable, type Row } from '../../domain/import/table.ts';
import { instant, languageTag, minorUnits } from '../common/fields.ts';
import type { Film } from './match-movies.ts';
import { pace } from './pace.ts';
import * as cells from './schedule-cells.ts';

export interface ScheduleRow {
  readonly cells: Row<cells.Column>;
  readonly reference: string | null;
  readonly hall: string | null;
  /** Null if its cells are wrong, which is already among the problems. */
  readonly film: Film | null;
  readonly startsAt: Date | null;
  /** Written as 24:15, so the file lists it under the day before it starts. */
  readonly isPastMidnight: boolean;
  readonly status: Show['status'] | null;
  readonly priceList: string | null;
  readonly price: number | null;
  /** Only what the file has a column for, so that the rest of a show stays as it is. */
  readonly details: Partial<Pick<Show, 'attributes' | 'language' | 'subtitleLanguage'>>;
}

interface Schedule {
  readonly rows: readonly ScheduleRow[];
  readonly problems: readonly FileProblem[];
  readonly warnings: readonly FileProblem[];
}

/** All that can be learnt from the file without the catalogue. */
export async function readSchedule(
  upload: Upload,
  { timeZone, currency }: Pick<Cinema, 'timeZone' | 'currency'>,
  dateOrder?: DateOrder,
): Promise<Schedule | InvalidFile> {
  const pause = pace();
  const text = await fileText(upload, cells.SCHEDULE_TABLE, cells.MAX_SCHEDULE_LENGTH, pause);
  if (text instanceof InvalidFile) return text;
  const table = await readTable(text, cells.SCHEDULE_TABLE, pause);
  if (table instanceof InvalidFile) return table;
  const { places, problems, warnings } = table;
  if (!places.has('date') && !places.has('time')) {
    return invalidFile('There are no columns called date and time.');
  }
  const startOf = startReader(table.rows.map(startCells), timeZone, dateOrder);
  const amount = amountIn(currency).pipe(minorUnits);

  function readStart(row: Row<cells.Column>): Date | null {
    const start = startOf(startCells(row));
    const faults = Array.isArray(start) ? start : outOfRange(start);
    for (const { cell, message, option } of faults) {
      const other = cell === 'date' ? 'time' : 'date';
      problems.push(row.problem(row.has(cell) ? cell : other, message, option));
    }
    return Array.isArray(start) || faults.length > 0 ? null : start;
  }

  function readStatus(row: Row<cells.Column>): ScheduleRow['status'] {
    const word = row.text('status');
    const status = cells.statusCalled(word);
    if (word !== '' && status === null) {
      const message = `The status ${quoted(word)} is ignored, so a new show goes on sale. Write draft or published.`;
      warnings.push(row.problem('status', message));
    }
    return status;
  }

  const rows: ScheduleRow[] = [];
  for (const row of table.rows) {
    rows.push({
      cells: row,
      reference: row.read('reference', cells.reference) ?? null,
      hall: row.read('hall', cells.name) ?? null,
      film: readFilm(row),
      startsAt: readStart(row),
      isPastMidnight: isPastMidnight(startCells(row)),
      status: readStatus(row),
      priceList: row.read('priceList', cells.name) ?? null,
      price: row.read('price', amount) ?? null,
      details: readDetails(row),
    });
    await pause();
  }
  return { rows, problems, warnings };
}

function startCells(row: Row<cells.Column>): StartCells {
  return { date: row.text('date'), time: row.text('time') };
}

function outOfRange(start: Date): StartFault[] {
  const issues = instant.safeParse(start).error?.issues ?? [];
  return issues.map(({ message }) => ({ cell: 'date', message: `The date ${message}.` }));
}

function readFilm(row: Row<cells.Column>): Film | null {
  const film = {
    title: row.read('title', cells.title),
    year: row.read('year', cells.year),
    runtimeMinutes: row.read('runtime', cells.runtime),
    imdbId: row.read('imdbId', cells.imdbId),
    tmdbId: row.read('tmdbId', cells.tmdbId),
  };
  return Object.values(film).includes(undefined) ? null : (film as Film);
}

function readDetails(row: Row<cells.Column>): ScheduleRow['details'] {
  const tag = (column: cells.Column): string | null => row.read(column, languageTag) ?? null;
  return {
    ...(row.has('attributes') && { attributes: row.read('attributes', cells.attributes) ?? [] }),
    ...(row.has('language') && { language: tag('language') }),
    ...(row.has('subtitleLanguage') && { subtitleLanguage: tag('subtitleLanguage') }),
  };
}
