import { IntlMessageFormat } from 'intl-messageformat';
import type { Reason } from '../domain/reason.ts';
import type { RefusalCode } from '../domain/refusal.ts';
import { en } from './en.ts';

type Value = string | number | boolean;
type Values = Readonly<Record<string, Value | readonly string[]>>;

interface Worded {
  readonly code: RefusalCode;
  readonly values?: Values;
}

const LIST = new Intl.ListFormat(en.locale);
/** Each message is parsed only once, since in a rush most answers are refusals. */
const parsed = new Map<string, IntlMessageFormat>();

/** A `plain` message leaves out what only a program understands: ids, and the name of a field. */
export function wordRefusal({ code, values = {} }: Worded, { plain = false } = {}): string {
  return format(en.refusals[code], { ...values, plain, showsId: !plain && 'id' in values });
}

export function wordReason(reason: Reason): string {
  return typeof reason === 'string' ? reason : format(en.reasons[reason.code], reason);
}

function format(message: string, values: Values): string {
  const formatter = parsed.get(message) ?? new IntlMessageFormat(message, en.locale);
  parsed.set(message, formatter);
  return formatter.format(
    Object.fromEntries(Object.entries(values).flatMap(plainValues)),
  ) as string;
}

/** ICU has no lists, so `seats` becomes "A1 and A2", and its length becomes `seatsCount`. */
function plainValues([name, value]: [string, Values[string]]): [string, Value][] {
  if (typeof value !== 'object') return [[name, value]];
  return [
    [name, LIST.format(value)],
    [`${name}Count`, value.length],
  ];
}
