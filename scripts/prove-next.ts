// Builds examples/next against the packed library, outside the checkout, and buys a ticket in it.
import assert from 'node:assert/strict';
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { launchBrowser, watchForFaults } from '../test/support/browser.ts';
import { freePort } from '../test/support/ports.ts';
import { cleanUp, home, INSTALL, pack, run, start, step, stops } from './outside-checkout.ts';

const app = join(home, 'app');
process.env.NEXT_TELEMETRY_DISABLED = '1';

async function buildApp(): Promise<void> {
  const tarball = await step('Packing usher-react', () => pack('packages/usher-react'));
  for (const name of ['app', 'package.json']) {
    await cp(join('examples/next', name), join(app, name), { recursive: true });
  }
  await step('Installing', () => run(app, 'npm', ...INSTALL, '--include=dev', tarball));
  await step('Building', () => run(app, 'npm', 'run', 'build'));
}

async function buyTicket(origin: string): Promise<void> {
  const browser = await launchBrowser();
  stops.push(browser.close);
  const page = await browser.newPage();
  const faults = watchForFaults(page);
  const press = (name: RegExp) => page.getByRole('button', { name }).click();
  await page.goto(origin);
  // The third day, whose shows are on sale at any hour.
  await page.getByRole('navigation').getByRole('link').nth(2).click();
  await page.locator('nav a:nth-child(3)[aria-current=date]').waitFor();
  await page.locator('a[data-sales=ON_SALE]').first().click();
  await page.getByText(/^From \D+\d/).waitFor();
  await press(/^Best seats for 2/);
  await page.getByRole('timer').waitFor();
  await press(/^Continue/);
  await page.getByLabel('Name').fill('Zoë O’Neill');
  await page.getByLabel('Email').fill('zoe@example.com');
  await press(/^Pay/);
  await press(/approve/i);
  await page.getByRole('heading', { name: 'You’re booked' }).waitFor();
  assert.equal(new URL(page.url()).origin, origin);
  assert.equal(await page.getByAltText('QR code').count(), 2);
  assert.deepEqual(faults, []);
}

try {
  const port = String(await freePort());
  const origin = `http://127.0.0.1:${port}`;
  await buildApp();
  const usher = await start(home, [process.execPath, resolve('dist/cli/main.js'), 'serve'], {
    PORT: '0',
    USHER_ALLOWED_ORIGINS: origin,
  });
  await start(app, ['node_modules/.bin/next', 'start', '-H', '127.0.0.1', '-p', port], {
    USHER_URL: `${usher}/graphql`,
    NEXT_TELEMETRY_DISABLED: '1',
  });
  await step('Buying a ticket', () => buyTicket(origin));
} finally {
  await cleanUp();
}
