/** The input field that makes a mutation act only on the sum that a person saw. */
export function expectedTotal(what: string): { type: 'SafeInt'; description: string } {
  return {
    type: 'SafeInt',
    description: `${what} as it was shown, in minor units. TOTAL_CHANGED if it differs now.`,
  };
}

export const EXPECTED_HOLD_TOTAL = expectedTotal("The hold's total");

export const EXPECTED_REFUND = expectedTotal("The booking's `refundIfCanceled`");

export const EXPECTED_STARTS_AT = {
  type: 'DateTime',
  description: "The show's start as it was shown. SHOW_MOVED if it differs now.",
} as const;

export const EXPECTED_AMOUNT_TO_PAY = {
  type: 'SafeInt',
  description: "The hold's `amountToPay` as it was shown. TOTAL_CHANGED if it is another now.",
} as const;
