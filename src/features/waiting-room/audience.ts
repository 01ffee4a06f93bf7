import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Outlook } from '../../domain/waiting-room/outlook.ts';
import type { Line, Reading } from './line.ts';
import { PlaceWatch } from './place-watch.ts';

/** A position is read a second less often for each hundred places from the front. */
const PLACES_PER_SECOND_OF_PAUSE = 100;
/** Reading a position also marks the customer present, so this is well within SILENCE_SECONDS. */
const MAX_PAUSE_SECONDS = 20;
/** These spread a crowd's updates out, so that sales go on between them. */
const MAX_READS_PER_UPDATE = 2000;
const MESSAGES_PER_TURN = 200;

/** Those who watch their place in one show's line, on this node. */
export class Audience {
  private readonly watches = new Set<PlaceWatch>();
  private wasBeforeOpening = false;

  get isEmpty(): boolean {
    return this.watches.size === 0;
  }

  add(customerId: string, reading: Reading): PlaceWatch {
    const watch = new PlaceWatch(customerId, (ended) => this.watches.delete(ended));
    this.watches.add(watch);
    note(watch, reading);
    tell(watch, reading.outlook);
    return watch;
  }

  /**
   * Rereads the positions that are due in one visit, and tells everybody of a turn or a sell-out.
   */
  async update(line: Line, readOutlook: () => Promise<Outlook | null>): Promise<void> {
    // A copy, since whoever subscribes during this update already has newer news than it brings.
    const watches = [...this.watches];
    const before = await readOutlook();
    const due = before ? this.dueAmong(watches, before) : [];
    const [reading] = await Promise.all(due.map((watch) => line.visit(watch.customerId)));
    if (reading) for (const watch of due) note(watch, reading);

    const outlook = reading?.outlook ?? before;
    if (!outlook) {
      for (const watch of watches) watch.end();
      return;
    }
    // Most of a long line has nothing to hear, and working out all their places would be slow.
    const mayHaveNews = (watch: PlaceWatch): boolean =>
      watch.commonNews !== outlook.commonNews ||
      watch.isAdmitted ||
      outlook.shoppers.has(watch.customerId);
    let messages = 0;
    for (const watch of new Set([...watches.filter(mayHaveNews), ...due])) {
      if (tell(watch, outlook) && ++messages % MESSAGES_PER_TURN === 0) await nextTurn();
    }
  }

  private dueAmong(watches: readonly PlaceWatch[], outlook: Outlook): PlaceWatch[] {
    if (this.wasBeforeOpening && !outlook.isBeforeOpening) {
      for (const watch of watches) watch.dueAtMs = 0;
    }
    this.wasBeforeOpening = outlook.isBeforeOpening;
    return watches
      .filter((watch) => watch.dueAtMs <= outlook.now.getTime())
      .sort((a, b) => a.dueAtMs - b.dueAtMs)
      .slice(0, MAX_READS_PER_UPDATE);
  }
}

function note(watch: PlaceWatch, { outlook, positions }: Reading): void {
  watch.position = positions.get(watch.customerId) ?? null;
  const seconds = Math.floor((watch.position ?? Infinity) / PLACES_PER_SECOND_OF_PAUSE);
  watch.dueAtMs = outlook.now.getTime() + 1000 * Math.min(seconds, MAX_PAUSE_SECONDS);
}

function tell(watch: PlaceWatch, outlook: Outlook): boolean {
  const place = outlook.placeOf(watch.customerId, watch.position);
  // Forget the position once admitted, or the turn's end would look like a return to the line.
  if (place.status === 'ADMITTED') watch.position = null;
  watch.commonNews = outlook.commonNews;
  const isNews = watch.tell(place);
  if (place.status === 'ENDED' || !outlook.state.waitingRoom) watch.end();
  return isNews;
}
