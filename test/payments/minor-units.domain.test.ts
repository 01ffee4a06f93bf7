import { expect, test } from 'vitest';
import { formatMoney as onTheSite } from '../../packages/usher-react/src/format.ts';
import { amountIn } from '../../src/domain/import/cells.ts';
import { formatMoney } from '../../src/domain/money.ts';
import { toStripeAmount } from '../../src/features/payments/stripe/amounts.ts';

test('the site and the server read every currency alike', () => {
  for (const currency of Intl.supportedValuesOf('currency')) {
    const money = { amount: 123_456, currency };
    expect(onTheSite(money, 'en')).toBe(formatMoney(money, 'en'));
  }
});

test('forints, which people write without decimals, are charged as typed and as shown', () => {
  const money = { amount: amountIn('HUF').parse('2500'), currency: 'HUF' };
  expect(onTheSite(money, 'en')).toMatch(/^HUF\s2,500(\.00)?$/);
  expect(toStripeAmount(money)).toBe(250_000);
});
