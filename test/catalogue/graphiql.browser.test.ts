import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { seedDemo } from '../../src/features/demo/seed-demo.ts';
import { launchBrowser } from '../support/browser.ts';
import { startTestUsher } from '../support/usher.ts';

const result = (page: Page) => page.locator('.result-window');

async function run(page: Page, tab: string, expected: string, holdId?: string) {
  await page.locator('.graphiql-tab-button', { hasText: tab }).first().click();
  await page.locator('.graphiql-query-editor', { hasText: tab }).waitFor();
  // GraphiQL learns the operation's name a moment after its editor changes.
  await page.waitForURL((url) => url.searchParams.get('query')?.includes(tab));
  if (holdId) {
    await page.locator('.graphiql-editor-tool .view-lines').first().click();
    await page.keyboard.press('Control+A');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify({ holdId }));
    await page.keyboard.press('Control+V');
    await page.locator('.graphiql-editor-tool', { hasText: holdId }).waitFor();
  }
  await page.locator('.graphiql-execute-button').click();
  await result(page).filter({ hasText: expected }).waitFor();
}

it('GraphiQL shows in one window the seats that another books, on a later visit too', async () => {
  const usher = await startTestUsher();
  onTestFinished(() => usher.stop());
  await seedDemo(usher.services);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const watching = await browser.newPage();
  const context = watching.context();
  context.setDefaultTimeout(40_000); // The page is five megabytes of script.
  const hosts = new Set<string>();
  context.on('request', (request) => hosts.add(new URL(request.url()).origin));
  async function open(page: Page) {
    await page.goto(`${usher.url}/graphql`);
    await page.locator('.graphiql-query-editor .view-line').first().waitFor();
    return page;
  }

  await open(watching);
  await run(watching, 'WatchSeats', 'SNAPSHOT');
  const holding = await open(await context.newPage());
  await run(holding, 'HoldSeats', 'expiresAt');
  await result(watching).filter({ hasText: 'HELD' }).waitFor();
  const [, holdId] = /"id":\s"(.+?)"/.exec(await result(holding).innerText());
  await run(holding, 'ConfirmHold', 'CONFIRMED', holdId);
  await result(watching).filter({ hasText: 'BOOKED' }).waitFor();
  await watching.close();

  // By now the saved tabs name a show that is over, and a token that has expired.
  usher.clock.advance({ days: 40 });
  await seedDemo(usher.services);
  await run(await open(holding), 'HoldSeats', 'expiresAt');
  expect([...hosts]).toEqual([usher.url]);
});
