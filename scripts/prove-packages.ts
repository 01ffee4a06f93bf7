// Installs what a user would, outside the checkout, and runs it. It proves the last commit.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { launchBrowser } from '../test/support/browser.ts';
import { createClient } from '../test/support/client.ts';
import { freePort } from '../test/support/ports.ts';

const INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline'];
const home = await mkdtemp(join(tmpdir(), 'usher-packages-'));
const clone = join(home, 'clone');
const stops: (() => Promise<unknown>)[] = [];

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd })).stdout;
}

async function step<T>(name: string, work: () => Promise<T>): Promise<T> {
  const started = performance.now();
  const result = await work();
  console.log(`${name}: ${Math.round((performance.now() - started) / 1000)} s`);
  return result;
}

async function pack(directory: string): Promise<string> {
  const output = await run(directory, 'npm', 'pack', '--pack-destination', home);
  return join(home, output.trim().split('\n').at(-1) ?? '');
}

async function newProject(name: string, ...packages: string[]): Promise<string> {
  const directory = join(home, name);
  await mkdir(directory);
  await writeFile(join(directory, 'package.json'), '{ "private": true, "type": "module" }');
  await run(directory, 'npm', ...INSTALL, ...packages);
  return directory;
}

/** Starts one of a project's commands, and gives the first address that it prints. */
async function start(cwd: string, [name = '', ...args]: string[], env = {}): Promise<string> {
  const child = spawn(join(cwd, 'node_modules/.bin', name), args, {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, NO_COLOR: '1', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  stops.push(() => (child.kill(), exited));
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (url) resolve(url);
    });
    exited.then(() => reject(new Error(`${name} did not start`)), reject);
  });
}

/** Serves the demo from an installed package, and gives the API and a show on sale. */
async function proveServer(name: string, source: string, appOrigin: string) {
  const project = await newProject(name, source);
  const url = await start(project, ['usher', 'serve'], {
    PORT: '0',
    USHER_ALLOWED_ORIGINS: appOrigin,
  });
  const page = (path: string) =>
    fetch(url + path, { headers: { accept: 'text/html' } }).then((it) => it.text());
  assert.match(await page('/graphql'), /GraphiQL/);
  const script = /src="(\/[^"]+\.js)"/.exec(await page('/'))?.[1];
  assert.ok(script && (await fetch(url + script)).ok, "the site's script is served");
  assert.match(await run(project, 'node_modules/.bin/usher', 'cinemas', 'list'), /demo/);
  const { shows } = await createClient(url).request('{ shows { nodes { id salesStatus } } }');
  const show = shows.nodes.findLast((it: { salesStatus: string }) => it.salesStatus === 'ON_SALE');
  return { url: `${url}/graphql`, showId: show.id as string };
}

async function proveReact(tarball: string, port: number, server: { url: string; showId: string }) {
  const tools = [
    'react',
    'react-dom',
    '@types/react',
    '@types/react-dom',
    'typescript@6',
    'vite@8',
  ];
  const app = await newProject('app', tarball, ...tools);
  await writeFile(
    join(app, 'index.html'),
    '<main></main><script type="module" src="/main.tsx"></script>',
  );
  await writeFile(
    join(app, 'main.tsx'),
    `import { createRoot } from 'react-dom/client';
     import { SeatPicker, UsherProvider } from 'usher-react';
     import 'usher-react/styles.css';
     createRoot(document.querySelector('main')!).render(
       <UsherProvider url="${server.url}">
         <SeatPicker showId="${server.showId}" onCheckout={(hold) => console.log(hold.id)} />
       </UsherProvider>,
     );`,
  );
  const types = '--noEmit --strict --jsx react-jsx --module preserve --types vite/client main.tsx';
  await run(app, 'node_modules/.bin/tsc', ...types.split(' '));
  await run(app, 'node_modules/.bin/vite', 'build');
  const url = await start(app, ['vite', 'preview', '--host', '127.0.0.1', '--port', String(port)]);

  const browser = await launchBrowser();
  stops.push(browser.close);
  const page = await browser.newPage();
  await page.goto(url);
  await page.locator('[data-seat][data-look=available]').last().click();
  await page.locator('.usher-countdown').first().waitFor();
}

try {
  await run('.', 'git', 'clone', '--quiet', '.', clone);
  const tarball = await step('Packing usher-cinema in a fresh clone', () => pack(clone));
  const reactTarball = await step('Packing usher-react', () =>
    pack(join(clone, 'packages/usher-react')),
  );
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = await step('Serving from the tarball', () =>
    proveServer('tarball', tarball, origin),
  );
  await step('Holding a seat in a new Vite app', () => proveReact(reactTarball, port, server));
  await step('Serving from a git URL', () =>
    proveServer('git', `git+${pathToFileURL(clone).href}`, origin),
  );
} finally {
  for (const stop of stops.reverse()) await stop();
  await rm(home, { recursive: true, force: true });
}
