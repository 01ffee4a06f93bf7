import { formatMoney } from 'usher-react';
import { useStaff } from '../shell/staff.ts';
import { minorUnitsOf } from '../ui/money-input.ts';

interface Amounts {
  /** For a person: £12.50. */
  readonly money: (amount: number) => string;
  /** For a spreadsheet: 12.5. */
  readonly major: (amount: number) => number;
}

export function useAmounts(): Amounts {
  const { currency, locale } = useStaff().cinema;
  const unit = minorUnitsOf(1, currency);
  return {
    money: (amount) => formatMoney({ amount, currency }, locale),
    major: (amount) => amount / unit,
  };
}
