import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { launchBrowser, PHONE } from '../test/support/browser.ts';
import { createShow, grid } from '../test/support/fixtures.ts';
import { createClient } from '../test/support/client.ts';
import { mutate, settingsFor } from './support/cinema.ts';
import { median, printTable } from './support/figures.ts';
import { startServer } from './support/server-process.ts';

const SEATS = grid(40, 50);
const CPU_SLOWDOWN = 4;
const STROKES = 6;
const SALES_A_SECOND = 5;

/** The time between frames while a finger moves a 2,000-seat hall, on a slowed phone. */
export async function benchPan(newDatabase: () => Promise<string>): Promise<void> {
  const settings = settingsFor(await newDatabase());
  const server = await startServer('scripts/start.js', settings);
  const browser = await launchBrowser();
  try {
    const operator = createClient(server.url, settings.USHER_OPERATOR_KEY);
    const { showId } = await createShow({ operator }, { seats: SEATS });
    const page = await browser.newPage(PHONE);
    await page.goto(`${server.url}/shows/${showId}`);
    await page.locator('.usher-frame').scrollIntoViewIfNeeded();
    const input = await page.context().newCDPSession(page);
    await input.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

    /** Each finger's distance from the middle of the window, from the stroke's start to its end. */
    async function stroke(fingersAt: (share: number) => number[]): Promise<void> {
      const sent = [];
      for (let step = 0; step <= 30; step++) {
        const touchPoints = fingersAt(step / 30).map((x, id) => ({ id, x: 195 + x, y: 500 }));
        const type = step === 0 ? 'touchStart' : 'touchMove';
        // Not awaited, since a real finger does not wait for the page.
        sent.push(input.send('Input.dispatchTouchEvent', { type, touchPoints }));
        await sleep(16);
      }
      await Promise.all(sent);
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const pan = (share: number): number[] => [250 * (share - 0.5)];
    const pinch = (share: number): number[] => [-50 - 50 * share, 50 + 50 * share];
    const backAndForth = (fingersAt: typeof pan) => async (): Promise<void> => {
      for (let n = 0; n < STROKES; n++) await stroke((at) => fingersAt(n % 2 ? 1 - at : at));
    };

    const quiet = await framesDuring(page, backAndForth(pan));
    const pinching = await framesDuring(page, backAndForth(pinch));
    const holds: Promise<string>[] = [];
    const selling = setInterval(() => {
      const seats = SEATS.slice(holds.length, holds.length + 1).map((it) => it.row + it.number);
      holds.push(mutate(server.url, 'holdSeats', 'Hold', { showId, seats }));
    }, 1000 / SALES_A_SECOND);
    const busy = await framesDuring(page, backAndForth(pan)).finally(() => clearInterval(selling));
    await Promise.all(holds);
    printTable(`2,000 seats, CPU slowed ${CPU_SLOWDOWN} times`, [
      { Gesture: 'Pan', ...quiet },
      { Gesture: `Pan, with ${SALES_A_SECOND} holds a second`, ...busy },
      { Gesture: 'Pinch', ...pinching },
    ]);
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function framesDuring(page: Page, gesture: () => Promise<void>): Promise<object> {
  await page.evaluate(`{
    const frame = document.querySelector('.usher-frame');
    const own = (window.samples = []);
    requestAnimationFrame(function sample(time) {
      own.push([time, frame.scrollLeft]);
      if (own === window.samples) requestAnimationFrame(sample);
    });
  }`);
  await gesture();
  const samples = await page.evaluate<[time: number, left: number][]>('samples');
  if (new Set(samples.map(([, left]) => left)).size < 3) throw new Error('The hall did not move');
  const gaps = samples.slice(1).map(([time], n) => time - (samples[n]?.[0] ?? time));
  return {
    'Median frame, ms': median(gaps),
    '95th percentile, ms': gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length * 0.95)],
  };
}
