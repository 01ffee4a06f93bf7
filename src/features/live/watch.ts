import type { Caller } from '../../domain/caller.ts';
import { isVisibleTo } from '../../domain/show.ts';
import type { WatchedShow } from './watched-show.ts';
import type { SeatMap, SeatMapUpdate } from './seat-map.ts';

type Step = IteratorResult<SeatMapUpdate, undefined>;
type Reader = (update: SeatMapUpdate | null) => void;

const DONE: Step = { done: true, value: undefined };

/**
 * One watcher's subscription to a show. It keeps only the map last seen, so a reader that falls
 * behind costs no more memory, and its next update covers all that it missed. It is not a
 * generator, because one that is waiting cannot be ended when its client disconnects.
 */
export class Watch implements AsyncIterableIterator<SeatMapUpdate, undefined> {
  private seen: SeatMap | null = null;
  private reader: Reader | null = null;
  private resting = false;
  private left = false;

  constructor(
    private readonly watched: WatchedShow,
    private readonly caller: Caller,
    private readonly onLeave: () => void,
  ) {
    watched.watchers.add(this);
  }

  /** The show is unknown or hidden from this watcher, or has become so. Either ends the watch. */
  get isHidden(): boolean {
    const { map } = this.watched;
    return !map || !isVisibleTo(this.caller, map.state.show);
  }

  get hasLeft(): boolean {
    return this.left;
  }

  /** Calls back once: with the next update, or with null when the watch has ended. */
  read(reader: Reader): void {
    this.reader = reader;
    if (this.left || !this.resting) this.wake();
  }

  leave(): void {
    if (this.left) return;
    this.left = true;
    this.watched.watchers.delete(this);
    this.onLeave();
    this.answer(null);
  }

  /** Call it when an update could not be delivered: the next wake then sends a whole snapshot. */
  startOver(): void {
    this.seen = null;
    this.resting = true;
  }

  wake(): void {
    this.resting = false;
    if (!this.reader) return;
    if (this.left || this.isHidden) {
      this.answer(null);
      return;
    }
    const map = this.watched.mapFor(this.caller);
    const update = map && this.watched.updateBetween(this.seen, map);
    this.seen = map;
    if (update) this.answer(update);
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

  private answer(update: SeatMapUpdate | null): void {
    const { reader } = this;
    this.reader = null;
    reader?.(update);
  }
}
