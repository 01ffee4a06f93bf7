import { Saved } from '../client/saved.ts';

/** Set while this browser has an entry for the show, which must appear even if seats are on sale. */
export function joinedMark(showId: string): Saved {
  return new Saved(`usher:waitlist:${showId}`);
}
