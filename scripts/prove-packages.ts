// Installs what a user would, outside the checkout, and runs it. It proves the last commit.
import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../test/support/browser.ts';
import { createClient } from '../test/support/client.ts';
import { freePort } from '../test/support/ports.ts';
import { cleanUp, home, newProject, pack, run, start, step, stops } from './outside-checkout.ts';

const clone = join(home, 'clone');

/** Serves the demo from an installed package, and gives the API and a show on sale. */
async function proveServer(name: string, source: string, appOrigin: string) {
  const project = await newProject(name, source);
  const url = await start(project, ['node_modules/.bin/usher', 'serve'], {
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
  const url = await start(app, [
    'node_modules/.bin/vite',
    'preview',
    '--host',
    '127.0.0.1',
    '--port',
    String(port),
  ]);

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
  await cleanUp();
}
