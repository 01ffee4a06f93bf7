import type { ComponentProps } from 'react';
import { minorUnitDigits } from 'usher-react';

function minorPerMajor(currency: string): number {
  return 10 ** minorUnitDigits(currency.toUpperCase());
}

/** Makes an input take an amount as it is written, such as 12.50, and no finer than the currency. */
export function moneyInput(currency: string, amount?: number): ComponentProps<'input'> {
  const unit = minorPerMajor(currency);
  const defaultValue = amount === undefined ? '' : (amount / unit).toFixed(Math.log10(unit));
  return { type: 'number', inputMode: 'decimal', min: 0, step: 1 / unit, defaultValue };
}

export function minorUnitsOf(typed: number | null, currency: string): number {
  return Math.round((typed ?? 0) * minorPerMajor(currency));
}
