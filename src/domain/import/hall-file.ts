import { InvalidInput } from '../refusal.ts';
import { nameKey } from '../seating/labels.ts';
import type { Seat } from '../seating/seat.ts';
import { planSeats, seatPlanProblems } from '../seating/seat-plan.ts';
import { fileText, type Upload } from './file-text.ts';
import { HALL_TABLE, readHallCsv } from './hall-csv.ts';
import type { DraftSeat, HallDraft } from './hall-draft.ts';
import { readPretixPlan } from './hall-pretix.ts';
import { readHallText, ROW_LINE } from './hall-text.ts';
import { InvalidFile, invalidFile, WHOLE_FILE, type FileProblem } from './problems.ts';
import { findHeader } from './table-header.ts';
import type { Pause } from './table.ts';

const MAX_HALL_FILE_LENGTH = 3_000_000;

export interface HallFile {
  readonly seats: Seat[];
  readonly warnings: readonly FileProblem[];
}

/** The seats of a hall, from a CSV of seats, a pretix plan or typed rows. */
export async function readHallFile(upload: Upload, pause: Pause): Promise<HallFile | InvalidFile> {
  const text = await fileText(upload, HALL_TABLE, MAX_HALL_FILE_LENGTH, pause);
  if (text instanceof InvalidFile) return text;
  const draft = await readDraft(text, pause);
  if (draft instanceof InvalidFile) return draft;

  const planned = planSeats(withOneSpelling(draft.seats));
  if (!(planned instanceof InvalidInput) && draft.problems.length === 0) {
    return { seats: planned, warnings: draft.warnings ?? [] };
  }
  const isUnread = draft.seats.length === 0 && draft.problems.length > 0;
  return new InvalidFile([...draft.problems, ...(isUnread ? [] : problemsAmong(draft.seats))]);
}

async function readDraft(text: string, pause: Pause): Promise<HallDraft | InvalidFile> {
  if (/^\s*\{|"zones"\s*:/.test(text)) return readPretixPlan(text);
  if (findHeader(text, HALL_TABLE)) return readHallCsv(text, pause);
  if (ROW_LINE.test(text)) return readHallText(text);
  return invalidFile(
    'This is not a hall. Give a table whose header has row, number, x and y, ' +
      'a pretix seating plan, or typed rows like "A: 1-8 _ 9-12".',
  );
}

/** "Premium" and "premium." are one category, spelt as it first appears. So are groups. */
function withOneSpelling(seats: readonly DraftSeat[]): DraftSeat[] {
  const spellings = new Map<string, string>();
  function spell(kind: string, name?: string | null): string | null {
    if (!name) return null;
    const key = `${kind} ${nameKey(name.normalize('NFKC')).replace(/\.$/, '')}`;
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key) ?? name;
  }
  return seats.map((seat) => ({
    ...seat,
    section: spell('section', seat.section),
    row: spell('row', seat.row) ?? '',
    category: spell('category', seat.category),
    group: spell('group', seat.group),
  }));
}

function problemsAmong(seats: readonly DraftSeat[]): FileProblem[] {
  return seatPlanProblems(seats).map(({ position, field, cause }) => ({
    ...(seats[position ?? -1]?.placeOf(field) ?? WHOLE_FILE),
    message: cause.startsWith('must')
      ? `The ${field} ${cause}.`
      : `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`,
  }));
}
