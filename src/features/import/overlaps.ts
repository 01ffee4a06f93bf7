import type { Show } from '../../db/generated/client.ts';
import type { FileProblem } from '../../domain/import/problems.ts';
import { groupBy } from '../../domain/collections.ts';
import type { ScheduleRow } from './read-schedule.ts';

/** A show as it will stand after the import, with its row if it has one. */
export interface Slot {
  readonly show: Pick<
    Show,
    'id' | 'hallId' | 'startsAt' | 'hallFreeAt' | 'localDate' | 'localTime'
  >;
  readonly row?: ScheduleRow;
}

/** Every overlap, with its line. The database would refuse only the first, and name no line. */
export function overlapsAmong(slots: readonly Slot[]): FileProblem[] {
  const problems: FileProblem[] = [];
  for (const inHall of groupBy(slots, (slot) => slot.show.hallId).values()) {
    let busiest: Slot | undefined;
    for (const slot of inHall.sort((a, b) => +a.show.startsAt - +b.show.startsAt)) {
      if (busiest && slot.show.startsAt < busiest.show.hallFreeAt) {
        const [row, other] = slot.row ? [slot.row, busiest] : [busiest.row, slot];
        if (row) problems.push(row.cells.problem('time', takenBy(other)));
      }
      if (!busiest || slot.show.hallFreeAt > busiest.show.hallFreeAt) busiest = slot;
    }
  }
  return problems;
}

function takenBy({ show, row }: Slot): string {
  const which = row ? `The show on line ${row.cells.line}` : 'A show that is not in the file';
  const minutes = Math.round((+show.hallFreeAt - +show.startsAt) / 60_000);
  return `${which} has the hall for ${minutes} minutes from ${show.localTime} on ${show.localDate}.`;
}
