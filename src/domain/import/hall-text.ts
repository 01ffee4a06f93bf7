import type { SeatAccess } from '../seating/seat.ts';
import { labelOf } from '../seating/labels.ts';
import { MAX_SEATS } from '../seating/seat-plan.ts';
import type { DraftSeat, HallDraft } from './hall-draft.ts';
import { invalidFile, quoted, type InvalidFile, type FileProblem } from './problems.ts';

/** "A: 1-8", or "Row A: 1-8". */
export const ROW_LINE = /^[ \t]*(?:row )?([^:#\s][^:\n]{0,39}):(?=[ \t]*[\d_(])/im;
const SECTION_LINE = /^\[(.*)\]$/;
const WALKWAY_LINE = /^[-_–—]+$/;
const WORD = /\([^()]*\)|_|(?:[^\s,_(]| (?=[-–+])|(?<=[-–+]) )+|\(/g;
const RANGE = /^(\d{1,4})(?:[-–](\d{1,4})(?:\/([1-9]))?)?([wc])?$/i;
const MAX_SOFA_PARTS = 20;
const ACCESS: Record<string, SeatAccess> = { w: 'WHEELCHAIR', c: 'COMPANION' };

type RowStart = Pick<DraftSeat, 'section' | 'row' | 'y'> & { readonly line: number };
type Numbered = Pick<DraftSeat, 'number' | 'access'>;

/** Reads typed rows, one a line from the screen back. docs/import.md has the notation. */
export function readHallText(file: string): HallDraft | InvalidFile {
  const draft = { seats: new Array<DraftSeat>(), problems: new Array<FileProblem>() };
  let section: string | null = null;
  let y = 0;
  for (const [index, whole] of file.split('\n').entries()) {
    const text = whole.replace(/#.*/, '').replace(/\s/g, ' ').normalize('NFKC');
    const line = index + 1;
    const [head, row] = ROW_LINE.exec(text) ?? [];
    const [, sectionName] = SECTION_LINE.exec(text.trim()) ?? [];
    if (head && row) {
      readRow(text, head.length, { section, row: row.trim(), y: y++, line }, draft);
    } else if (sectionName !== undefined) {
      section = sectionName.trim() || null;
      if (y > 0) y++;
    } else if (WALKWAY_LINE.test(text.trim())) {
      y++;
    } else if (text.trim() !== '') {
      const message = `${quoted(text.trim())} is not a row, like "A: 1-8 _ 9-12". Start a comment with #.`;
      draft.problems.push({ line, column: 1, message });
    }
    if (draft.seats.length + draft.problems.length > MAX_SEATS) {
      return invalidFile(`A hall has at most ${MAX_SEATS} seats.`, { line, column: null });
    }
  }
  return draft;
}

function readRow(
  text: string,
  from: number,
  { line, ...row }: RowStart,
  { seats, problems }: { seats: DraftSeat[]; problems: FileProblem[] },
): void {
  let category: string | null = null;
  let x = 0;
  for (const { 0: word, index } of text.slice(from).matchAll(WORD)) {
    if (seats.length + problems.length > MAX_SEATS) return;
    const place = { line, column: from + index + 1 };
    if (word === '_') {
      x++;
    } else if (/^\(.*\)$/.test(word)) {
      category = word.slice(1, -1);
    } else {
      const parts = word
        .replaceAll(' ', '')
        .split('+', MAX_SOFA_PARTS + 1)
        .map(numbersOf);
      const numbered = parts.flat();
      const isTooLong = word.length > 100 || parts.length > MAX_SOFA_PARTS;
      if (isTooLong || parts.some((part) => part.length === 0)) {
        const message = `${quoted(word)} is not a seat (7, 7w, 7c), a range (1-8), a sofa (1+2), a gap (_) or a (category).`;
        problems.push({ ...place, message });
        continue;
      }
      const first = { ...row, section: row.section ?? null, number: numbered[0]?.number ?? '' };
      const group = parts.length > 1 ? labelOf(first) : null;
      for (const seat of numbered) {
        seats.push({ ...row, ...seat, x: x++, category, group, placeOf: () => place });
      }
    }
  }
}

/** The seats of "7", "7w", "8-1" or "1-15/2". None if it is anything else. */
function numbersOf(range: string): Numbered[] {
  const [, first, last = first, step = '1', mark = ''] = RANGE.exec(range) ?? [];
  const span = Number(last) - Number(first);
  if (span % Number(step) !== 0) return [];
  return Array.from({ length: Math.abs(span) / Number(step) + 1 }, (_, index) => ({
    number: String(Number(first) + Math.sign(span) * Number(step) * index),
    access: ACCESS[mark.toLowerCase()],
  }));
}
