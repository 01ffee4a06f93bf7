import { afterAll, describe, expect, test } from 'vitest';
import { axeViolations, PHONE, sidewaysScroll } from '../support/browser.ts';
import { buildIfStale } from '../support/build.ts';
import { createShow, grid, mutate } from '../support/fixtures.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { startVisitors, type Visitor } from './picker-page.ts';

await buildIfStale();
const [usher, newVisitor] = await Promise.all([startTestUsher(), startVisitors()]);
afterAll(() => usher.stop());

const PRICES = [
  { category: 'Standard', amount: 1000 },
  { category: 'Standard', ticketType: 'Child', amount: 600, doorNote: 'Under 15' },
  { category: 'Sofa', amount: 1500 },
];
const SEATS = [
  ...grid(3, 8),
  { row: 'D', number: '1', x: 0, y: 3, category: 'Sofa', group: 'left' },
  { row: 'D', number: '2', x: 1, y: 3, category: 'Sofa', group: 'left' },
  { row: 'D', number: '3', x: 6, y: 3, access: 'WHEELCHAIR' },
  { row: 'D', number: '4', x: 7, y: 3, access: 'COMPANION' },
];

async function visit(options = {}, device?: object) {
  const { showId } = await createShow(usher, { seats: SEATS, prices: PRICES, ...options });
  const visitor = await newVisitor(device);
  await visitor.open(`${usher.url}/shows/${showId}`);
  const held = async () => Object.keys(await takenSeats(usher.anonymous, showId));
  return { ...visitor, showId, held };
}

describe('choosing', () => {
  test('a sofa goes whole, ticket types change the total, and the last seat frees the hold', async () => {
    const { page, seat, button, total, held, sees } = await visit();
    await seat('D2').click();
    await seat('A1').click();
    await expect.poll(held).toEqual(['A1', 'D1', 'D2']);
    expect(await total()).toBe('£40.00');

    await page.getByLabel('Ticket type for A1').selectOption('Child');
    await sees('Total £36.00');
    await sees('Under 15');

    await button('Remove D1 and D2').first().click();
    await seat('A1').click();
    await expect.poll(held).toEqual([]);
    await page.getByRole('timer').waitFor({ state: 'detached' });
    expect(await page.locator('.usher-note').count()).toBe(0);
  });

  test('a gap stops the checkout until its fix is taken, which keeps the ticket type', async () => {
    const { page, seat, button, total, held, sees } = await visit({}, { colorScheme: 'dark' });
    await seat('A2').click();
    await page.getByLabel('Ticket type for A2').selectOption('Child');
    await sees('Please don’t leave A1 empty and alone.');
    await sees('Total £6.00');
    expect(await button('Continue').isDisabled()).toBe(true);
    expect(await axeViolations(page)).toEqual([]);

    await button(/^Move to/).click();
    await page.locator('.usher-note').waitFor({ state: 'detached' });
    expect(await held()).toEqual([expect.stringMatching(/^A[13]$/)]);
    expect(await total()).toBe('£6.00');
    await button('Continue').click();
    await page.waitForURL(/checkout/);
  });

  test('best seats replace the choice, and a party that cannot sit together keeps its seats', async () => {
    const { page, seat, button, held, selected, sees } = await visit({
      seats: grid(3, 2),
      prices: [PRICES[0]],
    });
    await seat('A1').click();
    await button('Best seats for 2').click();
    await expect.poll(held).toEqual(['B1', 'B2']);

    const sent = [];
    page.on('request', (request) => sent.push(request.postData()));
    await button('More seats').click({ clickCount: 2 });
    await button('Best seats for 4').click();
    await sees('not enough');
    expect(sent.join()).toContain('changeHold');
    expect(sent.join()).not.toContain('releaseHold');
    await expect.poll(selected).toEqual(['B1', 'B2']);
    await button('Find seats apart').click();
    await expect.poll(selected).toHaveLength(4);
  });

  test('a seat over the limit is given back, with the reason', async () => {
    const { seat, selected, sees } = await visit({ rules: { maxSeatsPerCustomer: 1 } });
    await seat('A1').click();
    await seat('A2').click();
    await sees('The limit for this show is 1');
    await expect.poll(selected).toEqual(['A1']);
  });

  test('the map is one tab stop, whose keys reach seats that say what they are', async () => {
    const { page, showId, held, seat } = await visit();
    const spoken = () => page.locator(':focus').getAttribute('aria-label');
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await holdSeats(usher.operator, showId, ['B2']);
    await page.getByLabel('Include a wheelchair space').focus();
    await press('Tab');
    expect(await spoken()).toBe('Row A, seat 1, Standard, £10.00, Available');
    await press('ArrowRight', 'ArrowDown');
    await expect.poll(spoken).toBe('Row B, seat 2, Standard, £10.00, Being booked');
    await press('End', 'PageDown', 'ArrowLeft', 'Enter');
    expect(await spoken()).toBe('Row D, seat 3, Standard, Wheelchair space, £10.00, Your seat');
    await press('ArrowRight', 'Space');
    await expect.poll(held).toEqual(['B2', 'D3', 'D4']);

    await press('Tab');
    expect(await page.locator('[data-seat]:focus').count()).toBe(0);
    await press('Shift+Tab');
    expect(await seat('D4').and(page.locator(':focus')).count()).toBe(1);
  });
});

describe('a hall larger than its frame', () => {
  const seats = grid(10, 30);
  const boxOf = (visitor: Pick<Visitor, 'seat'>, label: string) =>
    visitor.seat(label).boundingBox();

  test('on a phone it pinches and pans, and one tap holds a seat at any zoom', async () => {
    const visitor = await visit({ seats, prices: [PRICES[0]] }, PHONE);
    const { page, seat, button, held } = visitor;
    await seat('E15').tap();
    const { x, y, width } = await boxOf(visitor, 'E15');
    expect(width).toBeGreaterThanOrEqual(24);
    expect(await sidewaysScroll(page)).toBe(0);

    const input = await page.context().newCDPSession(page);
    async function gesture(fingersAt: (step: number) => number[], at = y) {
      for (let step = 0; step <= 4; step++) {
        const touchPoints = fingersAt(step).map((offset, id) => ({ id, x: x + offset, y: at }));
        const type = step === 0 ? 'touchStart' : 'touchMove';
        await input.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await gesture((step) => [-40 - 10 * step, 40 + 10 * step]);
    await expect.poll(async () => (await boxOf(visitor, 'E15')).width).toBeCloseTo(width * 2, -1);
    expect((await boxOf(visitor, 'E15')).x).toBeCloseTo(x, -1);
    await seat('E16').tap();
    await button('Whole hall').tap();
    expect((await boxOf(visitor, 'A30')).x).toBeLessThan(390);
    await seat('E17').tap();
    await expect.poll(held).toEqual(['E15', 'E16', 'E17']);

    await button('Zoom in').click({ clickCount: 4 });
    const before = await boxOf(visitor, 'E15');
    // The page has scrolled, to bring the button out from behind the chosen seats.
    await gesture((step) => [-30 * step], before.y);
    await expect.poll(async () => (await boxOf(visitor, 'E15')).x).toBeLessThan(before.x - 50);
    expect(await visitor.selected()).toEqual(['E15', 'E16', 'E17']);
  });

  test('a pinch ends sharp and where it was left, with every seat of a curved hall in reach', async () => {
    const curved = seats.map((seat) => ({ ...seat, y: seat.y + (seat.x - 15) ** 2 / 100 }));
    const visitor = await visit({ seats: curved, prices: [PRICES[0]] });
    const { page, seat } = visitor;
    const stretched = page.locator('.usher-hall[style*=scale], .usher-hall > [style*=scale]');
    const outOfReach = () =>
      page.locator('[data-seat]').evaluateAll((all) =>
        all
          .filter((cell) => {
            cell.scrollIntoView({ block: 'center', inline: 'center' });
            const { x, y, width, height } = cell.getBoundingClientRect();
            return !cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          })
          .map((cell) => cell.getAttribute('data-seat')),
      );

    const before = await boxOf(visitor, 'E15');
    // A trackpad's pinch. The box is read in the same task, before the pinch can rest.
    const pinched = await seat('E15').evaluate((cell) => {
      const { x: clientX, y: clientY } = cell.getBoundingClientRect();
      const turn = { clientX, clientY, deltaY: -25, ctrlKey: true, bubbles: true };
      for (let n = 0; n < 3; n++) cell.dispatchEvent(new WheelEvent('wheel', turn));
      return cell.getBoundingClientRect().toJSON();
    });
    expect(pinched.width / before.width).toBeCloseTo(Math.exp(0.75), 1);
    expect(pinched.x).toBeCloseTo(before.x, -0.7);

    await expect.poll(() => stretched.count()).toBe(0);
    const after = await boxOf(visitor, 'E15');
    for (const side of ['x', 'y', 'width']) expect(after[side]).toBeCloseTo(pinched[side], -0.7);
    expect(await outOfReach()).toEqual([]);
    expect(await axeViolations(page)).toEqual([]);
  });

  test('dragging with a mouse pans, and chooses nothing', async () => {
    const visitor = await visit({ seats, prices: [PRICES[0]] });
    const { page, seat, button, selected } = visitor;
    await button('Zoom in').click({ clickCount: 2 });
    await seat('E15').hover();
    const { x, y } = await boxOf(visitor, 'E15');
    await page.mouse.down();
    await page.mouse.move(x - 100, y + 20, { steps: 3 });
    await page.mouse.up();
    expect((await boxOf(visitor, 'E15')).x).toBeLessThan(x - 90);
    expect(await selected()).toEqual([]);
    await seat('E15').click();
    expect(await selected()).toEqual(['E15']);
  });
});

test('an open page follows its show from not yet on sale to closed', async () => {
  const salesOpenAt = new Date(usher.clock.now().getTime() + 3_600_000);
  const { page, seat, sees, selected, held } = await visit({ show: { salesOpenAt } });
  await sees('Not on sale yet. Booking opens on');
  await seat('A1').click();
  expect(await selected()).toEqual([]);

  usher.clock.advance({ hours: 1 });
  await sees('Best seats for 2');
  await seat('A1').click();
  await expect.poll(held).toEqual(['A1']);

  usher.clock.advance({ days: 1 });
  await sees('Booking has closed');
  expect(await axeViolations(page)).toEqual([]);
});

test('a show that sells out or is cancelled says so, and the choice is dropped', async () => {
  const { showId, seat, sees, selected, held } = await visit({
    seats: grid(1, 2),
    prices: [PRICES[0]],
  });
  const other = await holdSeats(usher.operator, showId, ['A1', 'A2']);
  await sees('Sold out');
  await mutate(usher.operator, 'releaseHold', { holdId: other.id });
  await sees('Best seats for 2');
  await seat('A1').click();
  await expect.poll(held).toEqual(['A1']);

  await mutate(usher.operator, 'cancelShow', { showId });
  await sees('This show has been cancelled.');
  await expect.poll(selected).toEqual([]);
});
