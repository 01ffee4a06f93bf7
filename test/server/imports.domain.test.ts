import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

/** Each circle as the files along it. */
function circlesIn(imports: Map<string, string[]>) {
  const circles: string[] = [];
  const done = new Set<string>();
  function visit(file: string, path: string[]) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (path.includes(file) || done.has(file)) return;
    for (const imported of imports.get(file) ?? []) visit(imported, [...path, file]);
    done.add(file);
  }
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

function importsOf(file: string) {
  const paths = readFileSync(file, 'utf8').matchAll(/^(?:import|.* from) '(\.[^']+)';$/gm);
  return [...paths].map(([, path]) => join(dirname(file), path));
}

test('no file imports itself by way of others, even for a type', () => {
  const files = ['src', 'packages/usher-react/src']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => join(root, name)))
    .filter((file) => /\.tsx?$/.test(file) && !file.includes('generated'));
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  expect(circlesIn(imports)).toEqual([]);

  imports.set('src/domain/clock.ts', ['src/server/usher.ts']);
  expect(circlesIn(imports)).not.toEqual([]);
});
