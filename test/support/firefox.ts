import { launch } from 'puppeteer-core';
import { afterAll, afterEach, expect } from 'vitest';
import { findFirefox } from './programs.ts';

/**
 * One for each test file, whose name must end in .firefox.test.ts. Any script error fails its test.
 * Puppeteer drives it over WebDriver BiDi, since Playwright needs a newer Firefox than Debian's.
 */
export async function startFirefox() {
  const browser = await launch({ browser: 'firefox', executablePath: findFirefox() });
  const faults: unknown[] = [];
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(() => browser.close());

  /** A new visitor, who shares no storage with any other. */
  return async function open(url: string) {
    const page = await (await browser.createBrowserContext()).newPage();
    page.on('pageerror', (error) => faults.push(error));
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(url);
    const withText = (text: string, selector = '') =>
      page.locator(`${selector}::-p-text(${JSON.stringify(text)})`);
    return {
      page,
      /** Clicks the button or link that has this text. */
      press: (text: string) => withText(text, ':is(a, button)').click(),
      sees: (text: string) => withText(text).wait(),
    };
  };
}
