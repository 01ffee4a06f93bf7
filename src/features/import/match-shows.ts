import type { Show } from '../../db/generated/client.ts';
import { quoted } from '../../domain/import/problems.ts';
import type { ScheduleRow } from './read-schedule.ts';

/** Matches each row of a schedule to a stored show. No show is given to two rows. */
export class ShowMatcher {
  private readonly byReference = new Map<string, Show>();
  private readonly bySlot = new Map<string, Show>();
  private readonly firstLines = new Map<string, number>();
  private readonly matched = new Set<Show>();

  constructor(
    private readonly shows: readonly Show[],
    rows: readonly ScheduleRow[],
  ) {
    for (const { reference, cells } of rows.toReversed()) {
      if (reference !== null) this.firstLines.set(reference, cells.line);
    }
    for (const show of shows) {
      if (show.reference !== null) this.byReference.set(show.reference, show);
      const slot = slotOf(show.hallId, show.startsAt);
      if (this.isNamed(show)) this.matched.add(show);
      else if (show.status !== 'CANCELED' || !this.bySlot.has(slot)) this.bySlot.set(slot, show);
    }
  }

  /** Why the row cannot have its reference, if another row has it. */
  repeatIn({ reference, cells }: ScheduleRow): string | null {
    const line = reference === null ? cells.line : this.firstLines.get(reference);
    if (line === cells.line) return null;
    return `Line ${String(line)} has the reference ${quoted(reference ?? '')} too.`;
  }

  named({ reference }: ScheduleRow): Show | undefined {
    return reference === null ? undefined : this.byReference.get(reference);
  }

  /** Matches by hall and start time, for when the row or the show has no reference. */
  inSlot(row: ScheduleRow, hallId: string, startsAt: Date, movieId: string): Show | undefined {
    const show = this.bySlot.get(slotOf(hallId, startsAt));
    if (!show || this.matched.has(show)) return undefined;
    if (row.reference !== null && show.reference !== null) return undefined;
    // A cancelled show's slot is free for any other.
    if (show.status === 'CANCELED' && (row.reference !== null || show.movieId !== movieId))
      return undefined;
    this.matched.add(show);
    return show;
  }

  unmatched(): Show[] {
    return this.shows.filter((show) => !this.matched.has(show));
  }

  private isNamed({ reference }: Show): boolean {
    return reference !== null && this.firstLines.has(reference);
  }
}

function slotOf(hallId: string, startsAt: Date): string {
  return `${hallId} ${startsAt.getTime()}`;
}
