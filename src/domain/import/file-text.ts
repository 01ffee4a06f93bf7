import { invalidFile, type InvalidFile, type Place } from './problems.ts';

/** The text with one kind of line end and no byte-order mark, or why it cannot be read at all. */
export function fileText(file: string, maxLength: number): string | InvalidFile {
  if (file.length > maxLength) {
    return invalidFile(`The file is longer than ${maxLength.toLocaleString('en')} characters.`);
  }
  const text = file.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (text.trim() === '') return invalidFile('The file is empty.');

  // What a decoder leaves behind when it was given another encoding.
  const garbled = text.search(/[\0\uFFFD]/);
  if (garbled >= 0) {
    return invalidFile('This is not UTF-8 text. Save the file as UTF-8.', placesIn(text)(garbled));
  }
  const control = text.search(/[^\P{Cc}\s]/u);
  if (control < 0) return text.normalize();
  return invalidFile('There is an invisible control character here.', placesIn(text)(control));
}

/** Finds the line and the character at an offset into the text. */
export function placesIn(text: string): (offset: number) => Place {
  const lineEnds = Array.from(text.matchAll(/\n/g), (match) => match.index);
  return (offset) => {
    let [low, high] = [0, lineEnds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((lineEnds[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return { line: low + 1, column: offset - (lineEnds[low - 1] ?? -1) };
  };
}
