import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pace } from '../../src/features/payments/stripe/pace.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function startCalls(account: number) {
  const pace = new Pace({ endpoint: 20, account });
  const made: string[] = [];
  function ask(count: number, endpoint: string, priority) {
    for (let i = 0; i < count; i++) pace.turn(endpoint, priority).then(() => made.push(endpoint));
  }
  return { made, ask };
}

test.each([
  [20, 20],
  [100, 40],
])('with %i calls a second for the account, two endpoints get %i', async (account, expected) => {
  const { made, ask } = startCalls(account);
  ask(60, 'read', 'background');
  ask(60, 'refund', 'background');
  await vi.advanceTimersByTimeAsync(999);
  expect(made).toHaveLength(expected);
  await vi.advanceTimersByTimeAsync(6000);
  expect(made).toHaveLength(120);
});

test('a capture goes ahead of every call that is waiting', async () => {
  const { made, ask } = startCalls(20);
  ask(50, 'refund', 'background');
  ask(50, 'open', 'open');
  await vi.advanceTimersByTimeAsync(510);
  made.length = 0;
  ask(1, 'capture', 'capture');
  await vi.advanceTimersByTimeAsync(6000);
  expect(made[0]).toBe('capture');
});
