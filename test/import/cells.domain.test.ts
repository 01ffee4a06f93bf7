import { expect, test } from 'vitest';
import { amountIn, minutes } from '../../src/domain/import/cells.ts';
import { startReader } from '../../src/domain/import/start-times.ts';

/** The first row's start, or what is wrong with it. */
function start(date: string, time: string, { order, others = [] } = {}) {
  const rows = [date, ...others].map((it) => ({ date: it, time }));
  const result = startReader(rows, 'Europe/London', order)(rows[0]);
  return Array.isArray(result) ? result.map((it) => it.message).join() : result.toISOString();
}

test.each([
  ['2027-07-24', '19:30'],
  ['24/07/2027', '7:30 PM'],
  ['7/24/27', '7:30:00\u202Fp.m.'],
  ['24.7.2027', '19.30'],
  ['Sat 24th July 2027', '19h30'],
  ['Jul 24, 2027', '7.30pm'],
  ['24-Jul-27', '1930'],
  ['2027/7/24 00:00:00', '19:30:00'],
  ['', '2027-07-24T19:30'],
  ['24/07/2027 7:30 PM', ''],
  ['2027-07-24T18:30:00.000Z', ''],
])('"%s" with "%s" is half past seven in the evening in London', (date, time) => {
  expect(start(date, time)).toBe('2027-07-24T18:30:00.000Z');
});

test('a time from 24:00 is in the small hours after its date, whatever the clocks do', () => {
  expect(start('Fri 31 Dec 2027', '24:15')).toBe('2028-01-01T00:15:00.000Z');
  expect(start('2027-03-27 26:30', '')).toBe('2027-03-28T01:30:00.000Z');
  expect(start('2027-03-27', '25:30')).toMatch(/skip 01:30 on 2027-03-28/);
});

test('twelve AM is midnight and twelve PM is noon', () => {
  expect(start('2027-01-24', '12:05 AM')).toBe('2027-01-24T00:05:00.000Z');
  expect(start('2027-01-24', '12pm')).toBe('2027-01-24T12:00:00.000Z');
});

test('a date that reads both ways is settled by the other dates or an option, never guessed', () => {
  expect(start('01/02/2027', '10:00')).toMatch(/day or the month first. Say which/);
  expect(start('01/02/2027', '10:00', { others: ['13/02/2027'] })).toMatch(/^2027-02-01/);
  expect(start('01/02/2027', '10:00', { others: ['01/13/2027'] })).toMatch(/^2027-01-02/);
  expect(start('01/02/2027', '10:00', { others: ['13/02/2027', '01/13/2027'] })).toMatch(
    /Say which/,
  );
  expect(start('01/02/2027', '10:00', { order: 'MONTH_FIRST' })).toMatch(/^2027-01-02/);
});

test('dates that are written both ways round in one file are named as that', () => {
  expect(start('13/02/2027', '10:00', { others: ['01/13/2027'] })).toMatch(
    /has the day first, but another in the file has the month first/,
  );
});

test('a time that a clock change skips or repeats says how to settle it', () => {
  expect(start('2027-03-28', '01:30')).toMatch(/skip 01:30 on 2027-03-28.*such as 02:30/);
  expect(start('2027-10-31', '01:30')).toMatch(/01:30\+01:00 for the first, or 01:30\+00:00 for/);
  expect(start('2027-10-31', '01:30+01:00')).toBe('2027-10-31T00:30:00.000Z');
  expect(start('2027-10-31', '01:30+00:00')).toBe('2027-10-31T01:30:00.000Z');
});

test.each([
  ['2027-02-30', '19:30', /not in the calendar/],
  ['Mon 24 Jan 2027', '19:30', /is a Sunday/],
  ['46411', '19:30', /must be written like 2027-01-24/],
  ['2027-01-24', '7', /must be written like 19:30/],
  ['2027-01-24', '30:30', /must be written like 19:30/],
  ['2027-01-24', '', /time is missing/],
])('"%s" with "%s" is refused', (date, time, reason) => {
  expect(start(date, time)).toMatch(reason);
});

test.each([
  ['GBP', '£9.5', 950],
  ['EUR', '9,50 €', 950],
  ['EUR', '1.200,00', 120_000],
  ['JPY', '¥1,900', 1900],
  ['KWD', '3.500 KWD', 3500],
  ['GBP', '9.500', undefined],
  ['GBP', '-1', undefined],
  ['PLN', '1 200,50 zł', 120_050],
  ['CHF', "CHF 1'200", 120_000],
  ['EUR', '9€50', undefined],
  ['EUR', '9 50', undefined],
  ['USD', '50¢', undefined],
  ['GBP', '€9.50', undefined],
])('in %s, "%s" is %s minor units', (currency, text, amount) => {
  expect(amountIn(currency).safeParse(text).data).toBe(amount);
});

test.each(['135', '135 min', '135,0', '2:15', '2h 15m'])('"%s" is 135 minutes', (text) => {
  expect(minutes.parse(text)).toBe(135);
});
