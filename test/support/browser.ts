import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type axe from 'axe-core';
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { findBrowser } from './programs.ts';

/** The browser talks to nothing but the servers that a test starts. */
const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
];

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 900 } };

/** Launch one browser for each test file, whose name must end in .browser.test.ts. */
export async function launchBrowser() {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: FLAGS });
  return {
    /** A new visitor, who shares no storage with any other. */
    async newPage(options: BrowserContextOptions = DESKTOP) {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      context.setDefaultTimeout(15_000);
      return context.newPage();
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    close: () => browser.close(),
  };
}

/** A list that collects uncaught errors, and whatever the Content Security Policy blocks. */
export function watchForFaults(page: Page) {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  return faults;
}

/** What axe finds against WCAG 2.2 AA and its own best practices, one line for each element. */
export async function axeViolations(page: Page) {
  // axe is evaluated, since the page's policy would refuse a script tag.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const options: axe.RunOptions = {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
    resultTypes: ['violations'],
    preload: false,
  };
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run(${JSON.stringify(options)}).then((results) => results.violations)`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
  );
}

/** How many pixels of the page lie beyond the side of the window. */
export async function sidewaysScroll(page: Page) {
  const width = await page.evaluate<number>('document.documentElement.scrollWidth');
  return Math.max(0, width - (page.viewportSize()?.width ?? 0));
}

/** The controls that are less than 44 pixels high or wide. A link within a sentence is exempt. */
export function smallTargets(page: Page) {
  return page.locator('a:not(p a), button, select, input').evaluateAll((controls) =>
    controls
      .map((control) => control.closest('label') ?? control)
      .filter((control) => {
        const { width, height } = control.getBoundingClientRect();
        return control.checkVisibility() && Math.round(Math.min(width, height)) < 44;
      })
      .map((control) => control.outerHTML.slice(0, 120)),
  );
}
