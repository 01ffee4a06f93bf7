// The ICU formatter is large, so this file is loaded only for a language other than English.
import { IntlMessageFormat } from 'intl-messageformat';
import type { Seat } from '../seats/seat.ts';
import type { Translate } from './language.ts';

type Values = Readonly<Record<string, unknown>>;
type Icu = ConstructorParameters<typeof IntlMessageFormat>[0];
type Message = (...args: never[]) => string;

/**
 * A message takes its values as one object, by the names that its ICU form uses. These take them in
 * order instead, as release 0.1.0 lets a developer write them.
 */
export const VALUES_IN_ORDER: Readonly<Record<string, (...args: never[]) => Values>> = {
  seatName: ({ section, row, number }: Seat, details: string[]) => ({
    section,
    hasSection: Boolean(section),
    row,
    number,
    details: details.join(', '),
  }),
  notYetOnSale: (time: string | null) => ({ time, hasTime: time !== null }),
  queueWait: (minutes: number) => ({ minutes }),
  queueDraw: (time: string) => ({ time }),
  yourTurn: (time: string) => ({ time }),
  bestSeats: (count: number) => ({ count }),
  ticketTypeFor: (seat: string) => ({ seat }),
  remove: (seats: string[]) => ({ seats }),
  seatCount: (count: number) => ({ count }),
  includesFees: (fees: string) => ({ fees }),
  selection: (seats: string[], total: string) => ({ seats, total }),
  takeInstead: (seats: string[]) => ({ seats }),
  moveTo: (seats: string[]) => ({ seats }),
  holdAgain: (seats: string[]) => ({ seats }),
};

/** `json` is the server's `Language.pageMessages`. */
export function translator(tag: string, json: string): Translate {
  const sections = JSON.parse(json) as Partial<Record<string, Record<string, Icu>>>;
  const list = new Intl.ListFormat(tag);

  /** ICU has no lists, so `seats` becomes "A1 and A2", and its length becomes `seatsCount`. */
  const plain = ([name, value]: [string, unknown]): [string, unknown][] =>
    Array.isArray(value) && value.every((item) => typeof item === 'string')
      ? [
          [name, list.format(value)],
          [`${name}Count`, value.length],
        ]
      : [[name, value]];

  function translated(key: string, icu: Icu, english: Message): Message {
    let formatter: IntlMessageFormat | undefined;
    return (...args) => {
      const values = VALUES_IN_ORDER[key]?.(...args) ?? (args as Values[])[0] ?? {};
      try {
        formatter ??= new IntlMessageFormat(icu, tag, undefined, { ignoreTag: true });
        return String(formatter.format(Object.fromEntries(Object.entries(values).flatMap(plain))));
      } catch {
        // A newer server's message may want a value that this version of the library lacks.
        return english(...args);
      }
    };
  }

  return (section, english) => {
    const entries = Object.entries(english).map(([key, own]: [string, string | Message]) => {
      const icu = sections[section]?.[key];
      if (icu === undefined) return [key, own];
      const isText = typeof own === 'string';
      return [key, isText ? translated(key, icu, () => own)() : translated(key, icu, own)];
    });
    return Object.fromEntries(entries) as typeof english;
  };
}
