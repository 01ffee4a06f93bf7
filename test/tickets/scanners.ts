/** What each key that a code or a "]Q1" prefix needs comes out as, where that is not itself. */
const LAYOUTS = {
  QWERTY: {},
  QWERTZ: { Y: 'Z', '-': 'ß', ']': '+' },
  AZERTY: { ...pairs('123456789', `&é"'(-è_ç`), ...pairs('QWM-]', 'AZ?)$') },
  Belgian: { ...pairs('123456789', `&é"'(§è!ç`), ...pairs('QWM-]', 'AZ?)$') },
  Czech: pairs('123456789Y-]', '+ěščřžýáíZ=)'),
  'Czech QWERTY': pairs('123456789-]', '+ěščřžýáí=)'),
  Russian: pairs('CDFGHJKMPQRTVWXY]', 'СВАПРОЛЬЗЙКЕМЦЧНъ'),
};

function pairs(keys: string, typed: string) {
  return Object.fromEntries([...keys].map((key, i) => [key, typed[i]]));
}

/** A code as a scanner types it on each layout, with and without a symbology prefix. */
export function scansOf(code: string) {
  return Object.values(LAYOUTS).flatMap((layout) =>
    [code, `]Q1${code}`].map((keys) => keys.replace(/./g, (key) => layout[key] ?? key)),
  );
}
