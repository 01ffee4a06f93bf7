export interface Money {
  /** Whole minor units. */
  readonly amount: number;
  readonly currency: string;
}

export function formatMoney({ amount, currency }: Money, locale: string): string {
  const format = new Intl.NumberFormat(locale, { style: 'currency', currency });
  return format.format(amount / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 0));
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** Usher's one rounding: the tax within a single ticket, to the nearest minor unit, halves up. */
export function includedTax(gross: number, rateBasisPoints: number): number {
  const divisor = 10_000n + BigInt(rateBasisPoints);
  return Number((2n * BigInt(gross) * BigInt(rateBasisPoints) + divisor) / (2n * divisor));
}
