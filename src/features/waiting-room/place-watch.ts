import type { Place } from '../../domain/waiting-room/outlook.ts';

type Step = IteratorResult<Place, undefined>;
type Reader = (place: Place | null) => void;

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
  /** That of the outlook from which the place was last worked out. */
  commonNews = '';
  private told: Place | null = null;
  private unread: Place | null = null;
  private reader: Reader | null = null;
  private isOver = false;

  constructor(
    readonly customerId: string,
    private readonly onEnd: (watch: PlaceWatch) => void,
  ) {}

  get isAdmitted(): boolean {
    return this.told?.status === 'ADMITTED';
  }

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

  /** Ends the stream at once. */
  leave(): void {
    this.unread = null;
    this.end();
  }

  /** Calls back once: with the next place, or with null when the stream is complete. */
  read(reader: Reader): void {
    this.reader = reader;
    this.wake();
  }

  next(): Promise<Step> {
    return new Promise((resolve) => this.read((value) => resolve(value ? { value } : DONE)));
  }

  return(): Promise<Step> {
    this.leave();
    return Promise.resolve(DONE);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private wake(): void {
    const { reader, unread } = this;
    if (!reader || !(unread ?? this.isOver)) return;
    this.reader = null;
    this.unread = null;
    reader(unread);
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
