export interface Money {
  /** In whole minor units: 1250 is £12.50, and ¥1,250. */
  readonly amount: number;
  readonly currency: string;
}

export function formatMoney({ amount, currency }: Money, locale?: string): string {
  const format = new Intl.NumberFormat(locale, { style: 'currency', currency });
  const { maximumFractionDigits = 0 } = format.resolvedOptions();
  return format.format(amount / 10 ** maximumFractionDigits);
}

/** On the cinema's wall clock, wherever the device is. */
export function formatMoment(instant: string, timeZone: string, locale?: string): string {
  const style = { dateStyle: 'full', timeStyle: 'short', timeZone } as const;
  return new Intl.DateTimeFormat(locale, style).format(new Date(instant));
}

export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
