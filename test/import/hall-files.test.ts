import { describe, expect, test } from 'vitest';
import { readHallFile } from '../../src/domain/import/hall-file.ts';
import { listed } from './support.ts';

async function read(file: string) {
  const hall = await readHallFile({ file }, async () => undefined);
  return 'seats' in hall ? hall.seats : hall;
}
const spots = async (file: string) => (await read(file)).map((it) => `${it.label}@${it.x},${it.y}`);

const CLEAN = `row,number,x,y,category,access,group
A,1,0,0,Standard,wheelchair,
A,2,1.5,0,Standard,companion,
B,1,0,1,Sofa,,left
B,2,1,1,Sofa,,left
`;

describe('a CSV of seats', () => {
  test('gives each seat its place, category, access and group', async () => {
    expect(await read(CLEAN)).toMatchObject([
      { label: 'A1', x: 0, y: 0, category: 'Standard', access: 'WHEELCHAIR', group: null },
      { label: 'A2', x: 1.5, access: 'COMPANION' },
      { label: 'B1', y: 1, category: 'Sofa', access: 'STANDARD', group: 'left' },
      { label: 'B2', group: 'left' },
    ]);
  });

  test.each(
    Object.entries({
      'a byte-order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'semicolons and decimal commas': CLEAN.replaceAll(',', ';').replace('1.5', '1,5'),
      tabs: CLEAN.replaceAll(',', '\t'),
      'a title and blank rows': `"Screen 1, new plan\n,,,\n${CLEAN.replace('B,1', ',,,,,,\n\nB,1')}`,
      'other headings': CLEAN.replace('row,number,x', ' ROW ,Seat No.,X (seats)'),
      'an extra column': CLEAN.replace(/^(?=.)/gm, '"a, b",'),
      'a category in two spellings': CLEAN.replace('1,1,Sofa,,left', '1,1, SOFA.,-,Left'),
      'a total underneath': `${CLEAN}Total,6,3.5,2,,,`,
    }),
  )('reads the same with %s', async (_, file) => {
    expect(await read(file)).toEqual(await read(CLEAN));
  });

  test('has every problem reported at once, by line and column', async () => {
    const file =
      'Plan\nrow,number,x,y,access,note\nA,1,0,0,,"two\nlines"\nA,2,one,0,lift\nA,1,3,0\nA,4,0,0\n,5,6,0\nA,6,1,5,0,,x';
    expect(listed(await read(file))).toEqual([
      '5:3 The x "one" must be a number, such as 3 or 4.5.',
      '5:5 The access "lift" must be wheelchair, companion or empty.',
      '6:2 Two seats have the label A1.',
      expect.stringMatching(/^7:3 A4 stands on the same spot as A1/),
      '8:1 The row is empty.',
      expect.stringMatching(/^9:7 The row has more cells than the header/),
    ]);
  });
});

describe('typed rows', () => {
  test('have ranges either way, steps, aisles, walkways and sections', async () => {
    const file = '# Studio\nA: _ 1-2 __ 3\n---\nRow B: 5-1/2, 2 - 3/1x\n';
    expect(listed(await read(file))).toEqual([expect.stringMatching(/^4:15 "2 - 3\/1x" is not/)]);
    expect(await spots(`${file.replace(', 2 - 3/1x', '')}[Balcony]\nA: 1`)).toEqual([
      ...['A1@1,0', 'A2@2,0', 'A3@5,0', 'B5@0,2', 'B3@1,2', 'B1@2,2', 'Balcony A1@0,4'],
    ]);
  });

  test('have kinds of seat, categories and sofas', async () => {
    expect(await read('A: 1w 2C (Love seat) 3+4 5 + 6')).toMatchObject([
      { access: 'WHEELCHAIR', category: 'Standard', group: null },
      { access: 'COMPANION' },
      ...['A3', 'A3', 'A5', 'A5'].map((group) => ({ category: 'Love seat', group })),
    ]);
  });

  test('refuse a sofa of too many seats, rather than lose its last ones', async () => {
    const sofa = Array.from({ length: 21 }, (_, index) => index + 1).join('+');
    expect(listed(await read(`A: ${sofa}`))).toEqual([expect.stringMatching(/^1:4 .* is not/)]);
  });

  test('point at a seat that is given twice', async () => {
    expect(listed(await read('A: 1-4 _ 4-5'))).toEqual(['1:10 Two seats have the label A4.']);
  });
});

describe('a pretix plan', () => {
  const seat = (number, x, y = 0) => ({
    seat_guid: 'same',
    seat_number: number,
    position: { x, y },
    category: 'Stalls',
  });
  const rows = [
    { row_number: 'A', seats: [seat('4', 0), seat('3', 40)] },
    { row_number: 'A', position: { x: 120, y: 0 }, seats: [seat('2', 0), seat('1', 40)] },
    { row_number: 'B', position: { x: 20, y: 50 }, seats: [seat('1', 0, 10)] },
  ];
  const zone = { name: 'Floor', position: { x: 7, y: 9 }, rows };

  test('is scaled to seat widths, and a row drawn in parts is one row', async () => {
    const file = JSON.stringify({ zones: [zone] });
    expect(await spots(file)).toEqual(['A4@0,0', 'A3@1,0', 'A2@3,0', 'A1@4,0', 'B1@0.5,1.5']);
  });

  test('has sections only when it has several zones', async () => {
    const circle = { ...zone, name: 'Circle', position: { x: 7, y: 209 } };
    const seats = await read(JSON.stringify({ zones: [zone, circle] }));
    expect([seats[0].label, seats[5].label]).toEqual(['Floor A4', 'Circle A4']);
  });

  test('has its problems reported by line and column', async () => {
    const file =
      '{"zones": [{"rows": [{"row_number": "A", "seats": [\n  {"seat_number": "1"}]}]}]}';
    expect(listed(await read(file))).toEqual([
      '2:3 zones[0].rows[0].seats[0].position: must have an x and a y.',
    ]);
    expect(listed(await read('{\n"zones" []}'))).toEqual([
      '2:9 This is not valid JSON: colon expected.',
    ]);
  });
});

test.each([
  ['nothing', ' \n', /is empty/],
  ['prose', 'Dear all,\nhere is the plan.', /not a hall/],
  ['a header alone', 'row,number,x,y\n', /no rows under the header/],
  ['a missing column', 'row,number,x\nA,1,0', /^1:null There is no column called y/],
  ['an open quote', 'row,number,x,y\nA,1,0,0\nA,"2,1,0\nA,3,2,0', /^3:2 A quotation mark/],
  ['another encoding', 'A: 1-4\nB: (Fauteuil r\uFFFDserv\uFFFD) 1', /^2:15 This is not UTF-8/],
  ['a control character', 'A: 1-4 \x1b[0m', /^1:8 .* control character/],
  ['too many seats', 'A: 1-4000\nB: 1-4000', /at most 5000 seats/],
  ['too many rows', `row,number,x,y\n${'A,1,0,0\n'.repeat(5001)}`, /more than 5,000 rows/],
  ['too many characters', 'x'.repeat(3_000_001), /longer than 3,000,000/],
])('a file with %s is refused with the reason', async (_, file, reason) => {
  expect(listed(await read(file))).toEqual([expect.stringMatching(reason)]);
});
