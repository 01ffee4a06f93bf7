import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { launchBrowser, watchForFaults } from '../support/browser.ts';

/** A browser for one file. Any script error or blocked resource fails its test. */
export async function startVisitors() {
  const browser = await launchBrowser();
  const faults: string[][] = [];
  afterEach(async () => {
    await browser.closePages();
    expect(faults.splice(0).flat()).toEqual([]);
  });
  afterAll(() => browser.close());

  return async function newVisitor(options?: BrowserContextOptions) {
    const page = await browser.newPage(options);
    faults.push(watchForFaults(page));
    return pickerOn(page);
  };
}

function pickerOn(page: Page) {
  const seat = (label: string) => page.locator(`[data-seat="${label}"]`);
  const labels = (selector: string) =>
    page.locator(selector).evaluateAll((seats) => seats.map((it) => it.getAttribute('data-seat')));
  return {
    page,
    seat,
    async open(url: string) {
      await page.goto(url);
      await page.getByRole('grid').waitFor();
    },
    button: (name: string | RegExp) => page.getByRole('button', { name }),
    selected: () => labels('[data-seat][aria-selected=true]'),
    withStatus: (status: string) => labels(`[data-status=${status}]`),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    total: () => page.locator('.usher-total b').textContent(),
    async secondsLeft() {
      const [minutes, seconds] = (await page.locator('[role=timer] b').innerText()).split(':');
      return Number(minutes) * 60 + Number(seconds);
    },
  };
}

export type Visitor = ReturnType<typeof pickerOn>;

/** Keeps the page's requests that mention `operation` back, until the result is called. */
export async function delay({ page }: Visitor, operation: string) {
  let letGo: () => void;
  const gate = new Promise<void>((resolve) => (letGo = resolve));
  await page.route('**/graphql', async (route) => {
    if (route.request().postData()?.includes(operation)) await gate;
    await route.continue();
  });
  return () => letGo();
}
