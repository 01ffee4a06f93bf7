import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';
import { launchBrowser, PHONE } from '../test/support/browser.ts';
import { createShow, grid } from '../test/support/fixtures.ts';
import { createClient } from '../test/support/client.ts';
import { mutate, settingsFor } from './support/cinema.ts';
import { printTable, withSpread } from './support/figures.ts';
import { RELEASE, releaseScript } from './support/release.ts';
import { startServer, type ServerProcess } from './support/server-process.ts';

const SEATS = grid(40, 50);
const CPU_SLOWDOWN = 4;
const RUNS = 3;
const STROKES = 6;
/** Long enough for a zoomed hall to be drawn afresh. */
const REST_MS = 750;
const SALES_A_SECOND = 5;
/** It shares no factor with the number of seats, so sales are scattered and none is repeated. */
const SEATS_BETWEEN_SALES = 53;

/** Each finger's distance from the middle of the window, from the stroke's start to its end. */
type Fingers = (share: number) => number[];
const pan: Fingers = (share) => [250 * (share - 0.5)];
const pinch: Fingers = (share) => [-50 - 50 * share, 50 + 50 * share];

/** A show's page on a slowed phone. */
interface Phone {
  readonly page: Page;
  readonly input: CDPSession;
  holdAnotherSeat(): Promise<unknown>;
}

const GESTURES: Record<string, (phone: Phone) => Promise<void>> = {
  Pan: (phone) => backAndForth(phone, pan),
  [`Pan, with ${SALES_A_SECOND} holds a second`]: async (phone) => {
    const holds: Promise<unknown>[] = [];
    const selling = setInterval(() => holds.push(phone.holdAnotherSeat()), 1000 / SALES_A_SECOND);
    await backAndForth(phone, pan).finally(() => clearInterval(selling));
    await Promise.all(holds);
  },
  Pinch: (phone) => backAndForth(phone, pinch),
  'Pinch, resting after each': (phone) => backAndForth(phone, pinch, REST_MS),
};

/** The time between frames while fingers move a 2,000-seat hall. Contenders take turns. */
export async function benchPan(newDatabase: () => Promise<string>): Promise<void> {
  const scripts = { Usher: 'scripts/start.js', [`Release ${RELEASE.version}`]: releaseScript() };
  const browser = await launchBrowser();
  const servers: ServerProcess[] = [];
  try {
    const phones = new Map<string, Phone>();
    for (const [name, script] of Object.entries(scripts)) {
      const settings = settingsFor(await newDatabase());
      const server = await startServer(script, settings);
      servers.push(server);
      const page = await browser.newPage(PHONE);
      phones.set(name, await openShow(page, server.url, settings.USHER_OPERATOR_KEY));
    }

    const trials = Object.entries(GESTURES).flatMap(([gesture, perform]) =>
      [...phones].map(([name, phone]) => ({
        gesture,
        perform,
        name,
        phone,
        runs: [] as number[][],
      })),
    );
    for (let run = 0; run < RUNS; run++) {
      for (const { perform, phone, runs } of trials) {
        runs.push(await framesDuring(phone.page, () => perform(phone)));
        await sleep(REST_MS);
      }
    }
    printTable(
      `2,000 seats, CPU slowed ${CPU_SLOWDOWN} times`,
      trials.map(({ gesture, name, runs }) => ({
        Gesture: gesture,
        Contender: name,
        'Median frame, ms': percentileOfEach(runs, 0.5),
        '95th percentile, ms': percentileOfEach(runs, 0.95),
        'Longest, ms': percentileOfEach(runs, 1),
      })),
    );
  } finally {
    await browser.close();
    for (const server of servers) await server.stop();
  }
}

async function openShow(page: Page, url: string, operatorKey?: string): Promise<Phone> {
  const operator = createClient(url, operatorKey);
  const { showId } = await createShow({ operator }, { seats: SEATS });
  await page.goto(`${url}/shows/${showId}`);
  await page.locator('.usher-frame').scrollIntoViewIfNeeded();
  const input = await page.context().newCDPSession(page);
  await input.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  let sold = 0;
  function holdAnotherSeat(): Promise<unknown> {
    const at = (sold++ * SEATS_BETWEEN_SALES) % SEATS.length;
    const seats = SEATS.slice(at, at + 1).map(({ row, number }) => row + number);
    return mutate(url, 'holdSeats', 'Hold', { showId, seats });
  }
  return { page, input, holdAnotherSeat };
}

async function backAndForth({ input }: Phone, fingersAt: Fingers, restMs = 0): Promise<void> {
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const sent = [];
    for (let step = 0; step <= 30; step++) {
      const share = stroke % 2 ? 1 - step / 30 : step / 30;
      const touchPoints = fingersAt(share).map((x, id) => ({ id, x: 195 + x, y: 500 }));
      const type = step === 0 ? 'touchStart' : 'touchMove';
      // Not awaited, since a real finger does not wait for the page.
      sent.push(input.send('Input.dispatchTouchEvent', { type, touchPoints }));
      await sleep(16);
    }
    await Promise.all(sent);
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await sleep(restMs);
  }
}

/** The milliseconds between frames, shortest first. */
async function framesDuring(page: Page, gesture: () => Promise<void>): Promise<number[]> {
  await page.evaluate(`{
    const frame = document.querySelector('.usher-frame');
    const hall = document.querySelector('.usher-hall');
    window.samples = [];
    requestAnimationFrame(function sample(time) {
      samples.push([time, frame.scrollLeft + hall.style.transform]);
      window.sampling = requestAnimationFrame(sample);
    });
  }`);
  await gesture();
  const samples = await page.evaluate<[time: number, place: string][]>(
    'cancelAnimationFrame(sampling), samples',
  );
  if (new Set(samples.map(([, place]) => place)).size < 3) throw new Error('The hall did not move');
  const gaps = samples.slice(1).map(([time], n) => time - (samples[n]?.[0] ?? time));
  return gaps.sort((a, b) => a - b);
}

function percentileOfEach(runs: readonly number[][], share: number): string {
  return withSpread(
    runs.map((gaps) => Math.round(gaps[Math.ceil(gaps.length * share) - 1] ?? NaN)),
  );
}
