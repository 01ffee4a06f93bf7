/** A customer who has not been heard from for this long is passed over, or loses their turn. */
export const SILENCE_SECONDS = 60;

/** One customer's time to shop. It is stored as JSON, so times are in milliseconds. */
export type Turn = {
  /** The place in the line that it was given for. */
  readonly placeNumber: number;
  readonly startedAtMs: number;
  readonly endsAtMs: number;
  /** The holds that the customer had booked already. Booking any other ends the turn. */
  readonly bookedHoldIds: string[];
};

/** Turns, keyed by customer id. */
export type Turns = Readonly<Record<string, Turn>>;

export interface WaitingRoom {
  readonly showId: string;
  readonly capacity: number;
  readonly turnSeconds: number;
  /** How long recent turns have really taken. */
  readonly meanTurnSeconds: number;
  readonly turns: Turns;
  /** A random value that is replaced whenever `turns` changes. */
  readonly revision: string;
}
