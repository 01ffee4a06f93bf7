import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

// The pseudo-language finds what a journey shows. This reads the states that no journey reaches.

const FOLDERS = ['packages/usher-react/src', 'src/embed', 'src/site', 'src/ui'];
/** The catalogues, and the English names of a show's attributes, which the staff pages share. */
const HAS_WORDS = /generated|messages\.ts$|film\/presentation\.ts$/;
const READ_ALOUD = /^(alt|aria-label|hint|label|placeholder|title)$/;
const SENTENCE = /^\s?[A-Z][a-z’]* [a-z]+\b/;

function isForDevelopers(node: ts.Node) {
  return Boolean(
    ts.findAncestor(
      node,
      (it) =>
        ts.isCallOrNewExpression(it) &&
        /Error$|^console|^unreachable$/.test(it.expression.getText()),
    ),
  );
}

function wordsIn(source: string) {
  const found: string[] = [];
  function visit(node: ts.Node) {
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
    const isShown =
      ts.isJsxText(node) ||
      (isText && ts.isJsxAttribute(node.parent) && READ_ALOUD.test(node.parent.name.getText()));
    const isSentence = isText && SENTENCE.test(node.text) && !isForDevelopers(node);
    if (isShown ? /\p{L}/u.test(node.text) : isSentence) found.push(node.text.trim());
    node.forEachChild(visit);
  }
  visit(
    source.includes('</') || source.includes('/>') ? parse('a.tsx', source) : parse('a.ts', source),
  );
  return found;
}

const parse = (name: string, source: string) =>
  ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true);

test('words are recognised as text, labels and sentences, and not in errors or class names', () => {
  const source = `
    if (!x) throw new Error('This needs a provider.');
    const page = <p className="usher-row" title="Seats">Total {x ? 'Sold out' : \`Pay for \${x}\`}</p>;`;
  expect(wordsIn(source)).toEqual(['Seats', 'Total', 'Sold out', 'Pay for']);
});

test("no customer's words are written outside a catalogue", () => {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  ).filter((file) => /\.tsx?$/.test(file) && !HAS_WORDS.test(file));
  expect(files.length).toBeGreaterThan(50);
  const left = files.flatMap((file) =>
    wordsIn(readFileSync(file, 'utf8')).map((words) => `${file}: ${words}`),
  );
  expect(left).toEqual([]);
});
