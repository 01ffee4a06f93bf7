import type { Place } from '../../domain/waiting-room/outlook.ts';

type Step = IteratorResult<Place, undefined>;

const DONE: Step = { done: true, value: undefined };
/** A smaller move, as a share of the position, is not worth a message. */
const LEAST_MOVE = 0.01;

/**
 * One subscription to a customer's place. It keeps only the latest, so a slow reader costs nothing.
 *
 * Not a generator, because one that is waiting cannot be ended when its client disconnects.
 */
export class PlaceWatch implements AsyncIterableIterator<Place, undefined> {
  /** The position as last read from the line. `dueAtMs` is when to read it again. */
  position: number | null = null;
  dueAtMs = 0;
  private told: Place | null = null;
  private unread: Place | null = null;
  private reader: ((step: Step) => void) | null = null;
  private isOver = false;

  constructor(
    readonly customerId: string,
    private readonly onEnd: (watch: PlaceWatch) => void,
  ) {}

  /** Passes the place to the subscriber if it is news, and returns whether it was. */
  tell(place: Place): boolean {
    if (this.isOver || (this.told && !isNews(this.told, place))) return false;
    this.told = place;
    this.unread = place;
    this.wake();
    return true;
  }

  /** Completes the stream, after whatever is still to be read. */
  end(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.onEnd(this);
    this.wake();
  }

  next(): Promise<Step> {
    return new Promise((resolve) => {
      this.reader = resolve;
      this.wake();
    });
  }

  return(): Promise<Step> {
    this.unread = null;
    this.end();
    return Promise.resolve(DONE);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private wake(): void {
    if (!this.reader || !(this.unread ?? this.isOver)) return;
    this.reader(this.unread ? { done: false, value: this.unread } : DONE);
    this.reader = null;
    this.unread = null;
  }
}

function isNews(before: Place, after: Place): boolean {
  const move = Math.abs((after.position ?? 0) - (before.position ?? 0));
  return (
    move > (before.position ?? 0) * LEAST_MOVE ||
    before.status !== after.status ||
    before.isTurnOver !== after.isTurnOver ||
    before.soldOut !== after.soldOut ||
    before.salesOpenAt?.getTime() !== after.salesOpenAt?.getTime() ||
    before.turnEndsAt?.getTime() !== after.turnEndsAt?.getTime()
  );
}
