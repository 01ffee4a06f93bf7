import { execFile } from 'node:child_process';
import { appendFile, cp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchDirectory } from '../support/databases.ts';

const run = promisify(execFile);
const NOT_IN_A_CLONE = ['.git', '.usher', 'dist', 'generated', 'node_modules'];

const checkout = await scratchDirectory();
await cp('.', checkout, {
  recursive: true,
  filter: (path) => !NOT_IN_A_CLONE.includes(basename(path)),
});
await symlink(resolve('node_modules'), join(checkout, 'node_modules'));

async function build() {
  const { stderr } = await run(process.execPath, ['scripts/build.js'], { cwd: checkout });
  return stderr.split('\n').filter(Boolean);
}

test('two builds at once do each step once, and a third does nothing', async () => {
  const steps = (await Promise.all([build(), build()])).flat();
  expect(steps).toContain('Building the server…');
  expect(steps).toEqual([...new Set(steps)]);
  expect(await build()).toEqual([]);
});

test('a changed file is built again and a removed language goes, even after a build was killed', async () => {
  await build();
  const { stdout: deadPid } = await run(process.execPath, ['-p', 'String(process.pid)']);
  await writeFile(join(checkout, `dist/.building-${deadPid.trim()}`), '');
  await appendFile(join(checkout, 'src/cli/main.ts'), 'export const changed = true;\n');
  await rm(join(checkout, 'src/messages/de.json'));

  expect(await build()).toEqual(['Building the server…']);
  const messages = await readdir(join(checkout, 'dist/messages'));
  expect(messages).toContain('fr.json');
  expect(messages).not.toContain('de.json');
  expect(await readFile(join(checkout, 'dist/cli/main.js'), 'utf8')).toContain('changed = true');
});
