export interface Money {
  /** Whole minor units. */
  readonly amount: number;
  readonly currency: string;
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** Usher's one rounding: the tax within a single ticket, to the nearest minor unit, halves up. */
export function includedTax(gross: number, rateBasisPoints: number): number {
  const divisor = 10_000n + BigInt(rateBasisPoints);
  return Number((2n * BigInt(gross) * BigInt(rateBasisPoints) + divisor) / (2n * divisor));
}

const WITHOUT_DECIMALS = 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF';
const WITH_THREE_DECIMALS = 'BHD IQD JOD KWD LYD OMR TND';

/** A currency's decimals by ISO 4217. Intl's follow local custom, and vary between versions. */
export function minorUnitDigits(currency: string): number {
  if (WITHOUT_DECIMALS.includes(currency)) return 0;
  return WITH_THREE_DECIMALS.includes(currency) ? 3 : 2;
}

/** Minor units as 9.50, which spreadsheets and other programs read as a number. */
export function writeAmount(amount: number, currency: string): string {
  const digits = minorUnitDigits(currency);
  return (amount / 10 ** digits).toFixed(digits);
}

export function formatMoney({ amount, currency }: Money, locale: string): string {
  const digits = minorUnitDigits(currency);
  const options = { style: 'currency', currency, maximumFractionDigits: digits } as const;
  return new Intl.NumberFormat(locale, options).format(amount / 10 ** digits);
}
