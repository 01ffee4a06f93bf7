import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import {
  axeViolations,
  launchBrowser,
  sidewaysScroll,
  smallTargets,
  watchForFaults,
} from '../support/browser.ts';
import { buildIfStale } from '../support/build.ts';
import { TestClock } from '../support/clock.ts';
import { startTestUsher } from '../support/usher.ts';

/** A node and a browser for one file. Any script error or blocked resource fails its test. */
export async function startSite(env: Record<string, string> = {}) {
  await buildIfStale();
  const clock = new TestClock('2027-06-01T09:00:00Z');
  const [usher, browser] = await Promise.all([
    startTestUsher({ clock, env: { USHER_PAYMENTS: 'sandbox', ...env } }),
    launchBrowser(),
  ]);
  const faults: string[][] = [];
  afterEach(async () => {
    await browser.closePages();
    expect(faults.splice(0).flat()).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    await usher.stop();
  });

  async function open(path: string, options?: BrowserContextOptions) {
    const page = await browser.newPage(options);
    faults.push(watchForFaults(page));
    await page.goto(new URL(path, usher.url).href);
    return page;
  }
  return { usher, open };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
export const seat = (page: Page, label: string) => page.locator(`[data-seat="${label}"]`);
export const toCheckout = (page: Page) => button(page, 'Continue');

export async function checkOut(page: Page, labels: string[]) {
  for (const label of labels) await seat(page, label).click();
  await toCheckout(page).click();
  await page.getByLabel('Name').fill('Zoë O’Neill');
  await page.getByLabel('Email').fill('zoe@example.com');
}

/** Fails if the keyboard cannot get there. */
export async function tabTo(page: Page, target: Locator) {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element.matches(':focus-within'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${target}`);
}

/** Light on a desktop, dark on a phone, and the narrowest window that WCAG asks for. */
export async function expectAccessible(page: Page) {
  const before = page.viewportSize();
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 390],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 844 });
    expect(await axeViolations(page), `${colorScheme} at ${width}`).toEqual([]);
    expect(await sidewaysScroll(page), `sideways at ${width}`).toBe(0);
  }
  expect(await smallTargets(page)).toEqual([]);
  await page.setViewportSize({ width: 320, height: 844 });
  await expect.poll(() => sidewaysScroll(page)).toBe(0);
  await page.setViewportSize(before);
}
