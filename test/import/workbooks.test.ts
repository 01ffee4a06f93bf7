import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readHallFile } from '../../src/domain/import/hall-file.ts';
import { readSchedule } from '../../src/features/import/read-schedule.ts';
import { workbook } from './support.ts';

const HEADER = ['Film', 'Length', 'Date', 'Time', 'Price'];
const SHEET = 'xl/worksheets/sheet1.xml';
const upload = (bytes: Uint8Array) =>
  ({ file: Buffer.from(bytes).toString('base64'), format: 'XLSX' }) as const;
const read = (bytes: Uint8Array) =>
  readSchedule(upload(bytes), { timeZone: 'Europe/London', currency: 'GBP' });
const complaint = async (bytes: Uint8Array) => (await read(bytes)).problems[0].message;
const day = (iso: string) => ({ value: new Date(iso), format: 'dd/mm/yyyy' });
const clock = (hours: number) => ({ value: hours / 24, format: 'h:mm' });

async function withSheet(edit: (xml: string) => string) {
  const parts = unzipSync(await workbook({ Week: [HEADER] }));
  return zipSync({ ...parts, [SHEET]: strToU8(edit(strFromU8(parts[SHEET]))) }, { level: 1 });
}

test('dates, times, lengths and sums are read as the sheet shows them, from the sheet with the table', async () => {
  const schedule = await read(
    await workbook({
      Notes: [['Ask about the organ']],
      Week: [
        ['July'],
        [],
        HEADER,
        [1917, clock(1.75), day('2027-07-02'), clock(19 + 10 / 60), 9.1 + 0.2],
        ['Salt,\n"Roads"', 100, day('2027-07-02'), clock(24.25), '£7.50'],
      ],
    }),
  );
  expect(schedule.problems).toEqual([]);
  expect(
    schedule.rows.map(({ cells, film, startsAt, price }) => [
      cells.line,
      film.title,
      film.runtimeMinutes,
      startsAt.toISOString(),
      price,
    ]),
  ).toEqual([
    [4, '1917', 105, '2027-07-02T18:10:00.000Z', 930],
    [5, 'Salt, "Roads"', 100, '2027-07-02T23:15:00.000Z', 750],
  ]);
});

test('a hall is read from a workbook', async () => {
  const bytes = await workbook({
    Seats: [
      ['Row', 'Seat', 'x', 'y'],
      ['A', 1, 0.5, 0],
    ],
  });
  expect(await readHallFile(upload(bytes), async () => undefined)).toMatchObject({
    seats: [{ label: 'A1', x: 0.5 }],
  });
});

test('a workbook that is ambiguous, damaged or too large says so', async () => {
  const twice = await workbook({ One: [HEADER], Two: [HEADER] });
  expect(await complaint(twice)).toMatch(/Several sheets could be meant: "One", "Two"/);
  expect(await complaint(twice.subarray(0, 300))).toMatch(/cannot be read as a workbook/);
  expect(await complaint(strToU8('title,date'))).toMatch(/cannot be read as a workbook/);
  expect(await complaint(await withSheet((xml) => xml + ' '.repeat(51e6)))).toMatch(
    /unpacks to more than 50 MB/,
  );
  const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  expect(await complaint(await withSheet((xml) => xml.replace('</sheetData>', stray)))).toMatch(
    /spreads over more than/,
  );
});
