import { z } from 'zod';
import { minorUnitDigits } from '../money.ts';

/** The schema of a cell. `read` parses its text, and `cause` is the error if that gives null. */
export function cell<T>(cause: string, read: (text: string) => T | null): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    const value = text.length > 200 ? null : read(text.normalize('NFKC').replace('−', '-'));
    if (value === null) context.addIssue(cause);
    return value ?? z.NEVER;
  });
}

/** A number, written with a decimal point or a decimal comma. */
export const decimal = cell('must be a number, such as 3 or 4.5', (text) =>
  /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : null,
);

/** A spreadsheet may save the name 12 as 12.0. */
export function withoutZeroFraction(text: string): string {
  return text.replace(/^(\d+)[.,]0+$/, '$1');
}

export const minutes = cell('must be in minutes, such as 135, or like 2:15 or 2h 15m', (text) => {
  const plain = /^(\d+)(?:[.,]0+)? ?(?:m|mins?\.?|minutes|['′])?$/i.exec(text);
  if (plain) return Number(plain[1]);
  const long =
    /^(\d\d?):([0-5]\d)(?::00)?$/.exec(text) ??
    /^(\d\d?) ?(?:h|hrs?|hours?) ?(?:([0-5]?\d) ?(?:m|mins?|minutes)?)?$/i.exec(text);
  return long && Number(long[1]) * 60 + Number(long[2] ?? 0);
});

/** Reads an amount such as "9.50", "9,50 €" or "£1,200.00" into minor units. */
export function amountIn(currency: string): z.ZodType<number, string> {
  const decimals = minorUnitDigits(currency);
  const fraction = decimals > 0 ? `[.,](\\d{1,${decimals}})` : '[.,](0{1,2})';
  const plain = new RegExp(`^(\\d{1,9})(?:${fraction})?$`);
  // Where there are cents, 9.500 may be a slip for 9.50, so thousands need their decimals too.
  const grouped = new RegExp(
    `^(\\d{1,3}(?:[.,]\\d{3}){1,2})(?:${fraction})${decimals ? '' : '?'}$`,
  );
  const signs = [currency, signOf(currency)].map((sign) => sign.normalize('NFKC').toUpperCase());

  return cell(`must be an amount of ${currency}, such as ${(12).toFixed(decimals)}`, (text) => {
    const [, before = '', number = '', after = ''] = /^(\D*)(.*\d)(\D*)$/.exec(text) ?? [];
    const words = [before, after].map((word) => word.trim().toUpperCase());
    if (words.some((word) => word !== '' && !signs.includes(word))) return null;
    const digits = number.replace(/[\s'](?=\d{3}\b)/g, '');
    const [, whole, part = ''] = plain.exec(digits) ?? grouped.exec(digits) ?? [];
    if (whole === undefined) return null;
    return Number(whole.replace(/\D/g, '') + part.padEnd(decimals, '0').slice(0, decimals));
  });
}

function signOf(currency: string): string {
  const style = { style: 'currency', currency, currencyDisplay: 'narrowSymbol' } as const;
  const parts = new Intl.NumberFormat('en', style).formatToParts(0);
  return parts.find(({ type }) => type === 'currency')?.value ?? currency;
}
