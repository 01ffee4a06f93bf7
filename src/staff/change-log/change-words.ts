import { formatMoney } from 'usher-react';
import { formatDateTime } from '../../ui/dates.ts';
import { LABELS } from '../catalogue/settings/values.ts';
import type { LoggedChangeFragment, WorkplaceFragment } from '../generated/operations.ts';

type Change = LoggedChangeFragment['changes'][number];

export interface Setting {
  readonly cinema: WorkplaceFragment;
  /** The names of halls, films and cinemas, by id. */
  readonly names: ReadonlyMap<string, string>;
}

/** The fields whose values are the names of an enum. */
const CODED = new Set(['status', 'visibility', 'role', 'attributes', 'channels']);

const FIELD_NAMES: Partial<Record<string, string>> = {
  ...LABELS,
  localDate: 'Day',
  localTime: 'Start',
  hallId: 'Hall',
  movieId: 'Film',
  partnerId: 'Partner',
  cinemaIds: 'Cinemas',
  labels: 'Seats',
  passwordHash: 'Password',
  pinHash: 'PIN',
  leftAt: 'Left',
};

/** Turns a stored name such as holdSeconds or PriceList into words. */
export function spelledOut(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function wordsOf({ field, from, to }: Change, setting: Setting): string {
  const name = FIELD_NAMES[field] ?? spelledOut(field);
  if (field === 'planId') return 'New seating plan';
  if (field.endsWith('Hash')) return `${name}: ${to === null ? 'removed' : 'set'}`;
  const [was, is] = [from, to].map((json): unknown => JSON.parse(json ?? 'null'));
  const [before, after] = field === 'prices' ? differingLines(was, is) : [was, is];
  return `${name}: ${valueWords(field, before, setting)} → ${valueWords(field, after, setting)}`;
}

/** One new price would be lost among the lines that stayed, so those are left out. */
function differingLines(before: unknown, after: unknown): unknown[] {
  const linesOf = (lines: unknown): string[] =>
    Array.isArray(lines) ? lines.map((line) => JSON.stringify(line)) : [];
  const without = (lines: unknown, others: unknown): unknown[] =>
    linesOf(lines)
      .filter((line) => !linesOf(others).includes(line))
      .map((line): unknown => JSON.parse(line));
  return [without(before, after), without(after, before)];
}

function valueWords(field: string, value: unknown, setting: Setting): string {
  const { cinema, names } = setting;
  if (Array.isArray(value)) {
    return value.map((item) => valueWords(field, item, setting)).join(', ') || 'none';
  }
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') {
    if (field === 'taxRateBasisPoints') return String(value / 100);
    const money = { amount: value, currency: cinema.currency };
    return /^amount|Fee$/.test(field) ? formatMoney(money, cinema.locale) : String(value);
  }
  if (typeof value === 'string') {
    if (/^\d{4}-\d\d-\d\dT/.test(value) && field.endsWith('At'))
      return formatDateTime(value, cinema);
    return names.get(value) ?? (CODED.has(field) ? spelledOut(value) : value);
  }
  if (!value) return 'none';
  const { ticketType, category, amount, ...rest } = value as Record<string, unknown>;
  const partsOf = (parts: object): string[] =>
    Object.entries(parts).flatMap(([name, part]) =>
      part == null ? [] : valueWords(name, part, setting),
    );
  const [price, details] = [partsOf({ category, ticketType, amount }), partsOf(rest)];
  return [...price, `(${details.join('; ')})`].join(' ');
}
