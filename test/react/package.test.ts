import { execFile } from 'node:child_process';
import { cp, mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import ts from 'typescript';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { scratchDirectory } from '../support/databases.ts';

const run = promisify(execFile);
const packed = await scratchDirectory();
await run('npm', ['pack', './packages/usher-react', '--pack-destination', packed]);
await run('sh', ['-c', 'tar -xzf usher-react-*.tgz'], { cwd: packed });

const DEPENDENCIES = Object.fromEntries(
  ['graphql-ws', 'swr', 'dequal', 'use-sync-external-store', 'intl-messageformat'].map((name) => [
    name,
    name,
  ]),
);

/** An app that has the package and these others, and so neither graphql nor the server. */
async function appWith(packages: Record<string, string>) {
  const app = await scratchDirectory();
  await mkdir(join(app, 'node_modules'));
  await cp(join(packed, 'package'), join(app, 'node_modules/usher-react'), { recursive: true });
  for (const [name, folder] of Object.entries({ ...DEPENDENCIES, ...packages })) {
    await symlink(resolve('node_modules', folder), join(app, 'node_modules', name));
  }
  return app;
}

/** The files that an app loads at first for these exports, with all the styles and without React. */
async function firstLoad(exports: string) {
  const app = await appWith({});
  const entry = join(app, 'entry.js');
  await writeFile(entry, `import 'usher-react/styles.css'; export ${exports} from 'usher-react';`);
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      rolldownOptions: {
        input: entry,
        external: /^react($|\/)/,
        preserveEntrySignatures: 'strict',
      },
    },
  });
  return output.filter((file) => !file.isDynamicEntry).map((file) => file.code ?? file.source);
}

test.each([
  ['the picker', 40, '{ SeatPicker, UsherProvider }'],
  ['everything', 60, '*'],
])('%s is under %i kB gzipped', async (name, kilobytes, exports) => {
  const files = await firstLoad(exports);
  expect(files.join()).toContain('graphql-transport-ws');
  expect(files.join()).toContain('--usher-category-5');
  expect(files.join().includes('startPayment')).toBe(exports === '*');
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`In usher-react, ${name} is ${bytes} bytes gzipped.`);
  expect(bytes).toBeLessThan(kilobytes * 1000);
});

test('its code and its types import only the packages that it names', async () => {
  const read = (...path: string[]) => readFile(join(packed, 'package', ...path), 'utf8');
  const imported = new Set();
  for (const file of await readdir(join(packed, 'package/dist'), { recursive: true })) {
    if (!/\.[jt]s$/.test(file)) continue;
    for (const { fileName } of ts.preProcessFile(await read('dist', file)).importedFiles) {
      if (!fileName.startsWith('.')) imported.add(/^(@[^/]+\/)?[^/]+/.exec(fileName)[0]);
    }
  }
  const { dependencies, peerDependencies } = JSON.parse(await read('package.json'));
  expect(imported).toEqual(new Set(Object.keys({ ...dependencies, ...peerDependencies })));
});

const RENDER = `
  import { createElement as h, version } from 'react';
  import { renderToString } from 'react-dom/server';
  import { formatMoney, SeatMap, SeatPicker, UsherProvider } from 'usher-react';
  globalThis.fetch = () => console.error('Rendering made a request');
  const seat = { label: 'A1', row: 'A', number: '1', x: 0, y: 0, category: '<b>', access: 'STANDARD' };
  console.log(JSON.stringify({
    version,
    picker: renderToString(h(UsherProvider, { url: '/graphql' }, h(SeatPicker, { showId: 'x' }))),
    map: renderToString(h(SeatMap, { seats: [seat] })),
    money: ['GBP', 'JPY', 'KWD'].map((currency) => formatMoney({ amount: 1250, currency }, 'en')),
  }));`;

test.each([
  [18, { react: 'react-18', 'react-dom': 'react-dom-18' }],
  [19, { react: 'react', 'react-dom': 'react-dom' }],
])('it renders on a server with React %i, with no request or warning', async (major, packages) => {
  const flags = ['--preserve-symlinks', '--input-type=module', '-e', RENDER];
  const { stdout, stderr } = await run(process.execPath, flags, { cwd: await appWith(packages) });
  const { version, picker, map, money } = JSON.parse(stdout);
  expect(stderr).toBe('');
  expect(parseInt(version)).toBe(major);
  expect(picker).toContain('Loading the seats');
  expect(map).toContain('data-seat="A1" data-status="AVAILABLE"');
  expect(map).toContain('&lt;b&gt;');
  expect(picker + map).not.toContain('style=');
  expect(money).toEqual(['£12.50', '¥1,250', 'KWD\u00a01.250']);
});
