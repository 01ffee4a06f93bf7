/** Why Usher itself changed a seat or a ledger. These are stored, so a code is never renamed. */
export type CodedReason =
  | {
      readonly code:
        | 'SHOW_CANCELED'
        | 'RESERVATION_LAPSED'
        | 'CAPTURE_FAILED'
        | 'DUE_ON_INVOICE'
        | 'DUE_ON_ARRIVAL'
        | 'PAID'
        | 'FEE_KEPT'
        | 'EXCHANGED'
        | 'REFUNDED_AT_PROVIDER'
        | 'REFUND_FAILED'
        | 'PAID_IN_TEST_MODE'
        | 'PAID_TO_ANOTHER_ACCOUNT'
        | 'CHANGED_WHILE_PAYING'
        | 'BOUGHT_NO_SEATS'
        | 'HALL_CHANGED'
        | 'SEAT_REMOVED';
    }
  | { readonly code: 'EXCHANGED_FOR'; readonly bookingNumber: string };

/** A string is shown as it stands: it is what staff typed, or a sentence that 0.1.0 stored. */
export type Reason = CodedReason | string;

export function hasCode(reason: Reason | null, code: CodedReason['code']): boolean {
  return typeof reason === 'object' && reason?.code === code;
}
