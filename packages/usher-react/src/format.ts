export interface Money {
  /** In whole minor units: 1250 is £12.50, and ¥1,250. */
  readonly amount: number;
  readonly currency: string;
}

// Minor units are ISO 4217's. Intl's digits differ for some currencies, and between browsers.
const WITHOUT_DECIMALS = 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF';
const WITH_THREE_DECIMALS = 'BHD IQD JOD KWD LYD OMR TND';

export function minorUnitDigits(currency: string): number {
  if (WITHOUT_DECIMALS.includes(currency)) return 0;
  return WITH_THREE_DECIMALS.includes(currency) ? 3 : 2;
}

/** A formatter costs far more to make than to use, and a page has one locale and one currency. */
let last: { key: string; formatter: Intl.NumberFormat } | undefined;

export function formatMoney({ amount, currency }: Money, locale?: string): string {
  const digits = minorUnitDigits(currency);
  const options = { style: 'currency', currency, maximumFractionDigits: digits } as const;
  const key = [currency, locale].join();
  if (last?.key !== key) last = { key, formatter: new Intl.NumberFormat(locale, options) };
  return last.formatter.format(amount / 10 ** digits);
}

/** Formats an instant in the cinema's time zone, wherever the device is. */
export function formatMoment(instant: string, timeZone: string, locale?: string): string {
  const style = { dateStyle: 'full', timeStyle: 'short', timeZone } as const;
  return new Intl.DateTimeFormat(locale, style).format(new Date(instant));
}

export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
