/** A rule that a customer's own input can break, so its words are in every language. */
export type CodedCause =
  | {
      readonly code:
        | 'EMPTY'
        | 'HAS_NUL'
        | 'NOT_UNICODE'
        | 'NOT_AN_EMAIL'
        | 'NOT_A_PHONE'
        | 'NO_SEATS'
        | 'NO_NEW_SEAT'
        | 'LEAVES_NO_SEAT';
    }
  | { readonly code: 'TOO_LONG' | 'TOO_MANY_SEATS'; readonly limit: number }
  | {
      readonly code: 'SEAT_TWICE' | 'SEAT_ALSO_ADDED' | 'SEAT_NOT_HELD' | 'SEAT_NOT_BOOKED';
      readonly seat: string;
    };

/** Why a field is wrong. A string is English, for a mistake that only staff or a program can make. */
export type Cause = CodedCause | string;
