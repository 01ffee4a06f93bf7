import type { SeatInput } from '../../domain/seating/seat-plan.ts';

type Kind = Pick<SeatInput, 'category' | 'access'>;

/** What each letter of a drawing stands for. A space is an aisle, and `[]` is a sofa for two. */
const KINDS: Partial<Record<string, Kind>> = {
  o: { category: 'Standard' },
  P: { category: 'Premium' },
  W: { category: 'Standard', access: 'WHEELCHAIR' },
  c: { category: 'Standard', access: 'COMPANION' },
  '[': { category: 'Sofa' },
  ']': { category: 'Sofa' },
};
const ROW_NAMES = 'ABCDEFGHJKLMNP';
const ROW_PITCH = 1.25;

/** One line a row, from the screen back. An empty line is a walkway. `curve` bends the rows. */
function drawn(lines: readonly string[], curve = 0): SeatInput[] {
  const middle = (Math.max(...lines.map((line) => line.length)) - 1) / 2;
  const rows = lines.map((line, depth) => ({ line, depth })).filter(({ line }) => line !== '');
  return rows.flatMap(({ line, depth }, rowIndex) => {
    const row = ROW_NAMES.charAt(rowIndex);
    return [...line.matchAll(/\S/g)].map(({ 0: mark, index: x }, place) => ({
      ...KINDS[mark],
      row,
      number: String(place + 1),
      x,
      y: Math.round((depth * ROW_PITCH + curve * (1 - (x / middle - 1) ** 2)) * 100) / 100,
      group: '[]'.includes(mark) ? `Sofa ${row}${mark === '[' ? place + 1 : place}` : null,
    }));
  });
}

export const GRAND = drawn(
  [
    '     oooooooooo     ',
    '  oo oooooooooo oo  ',
    ' ooo oooooooooo ooo ',
    'oooo oooooooooo oooo',
    'oooo oooooooooo oooo',
    '',
    'cWWc PPPPPPPPPP cWWc',
    'oooo PPPPPPPPPP oooo',
    'oooo PPPPPPPPPP oooo',
    'oooo oooooooooo oooo',
    '[] [] [] [] [] [] []',
  ],
  0.8,
);

export const STUDIO = drawn([
  'Wc oooooooo',
  'oo oooooooo',
  'oo oooooooo',
  'oo oooooooo',
  'oo oooooooo',
  'ooooooooooo',
]);

export const LOUNGE = drawn([
  'Wc [] [] cW',
  '[] [] [] []',
  '[] [] [] []',
  '',
  'PPPPP PPPPP',
  'PPPPP PPPPP',
]);

export const FAN = drawn(
  [
    '    cWoo ooWc    ',
    '   ooooo ooooo   ',
    '  oooooo oooooo  ',
    ' ooooooo ooooooo ',
    'oooPPPPP PPPPPooo',
    'oooPPPPP PPPPPooo',
    'oooooooo oooooooo',
    'oooooooo oooooooo',
  ],
  1.2,
);
