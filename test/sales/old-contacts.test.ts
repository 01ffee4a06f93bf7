import { afterAll, expect, test } from 'vitest';
import { forgetOldContacts } from '../../src/features/sales/forget-contacts.ts';
import { createShow } from '../support/fixtures.ts';
import { expectBooksToBalance } from '../support/payments.ts';
import { cancelBooking, confirmHold, holdSeats, releaseHold } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
const { operator, services, clock } = usher;
afterAll(usher.stop);

test('holds that came to nothing lose their contact details after thirty days', async () => {
  const { showId } = await createShow(usher, { prices: [{ category: 'Standard', amount: 0 }] });
  const hold = async (seat, contact) => (await holdSeats(operator, showId, [seat], { contact })).id;
  await hold('A1', { name: 'Expired', email: 'ada@example.com' });
  await releaseHold(operator, await hold('B1', { phone: '0113 496 0000' }));
  await confirmHold(operator, await hold('C1', { name: 'Booked' }));
  const canceled = await confirmHold(operator, await hold('D1', { name: 'Cancelled' }));
  await cancelBooking(operator, canceled.id);
  async function detailsAfter(days: number) {
    clock.advance({ days });
    await expect.poll(() => services.db.hold.count({ where: { status: 'ACTIVE' } })).toBe(0);
    await forgetOldContacts(services);
    const holds = await services.db.hold.findMany();
    const details = holds.flatMap((it) => [it.contactName, it.contactEmail, it.contactPhone]);
    return details.filter(Boolean).sort();
  }

  expect(await detailsAfter(29)).toHaveLength(5);
  expect(await detailsAfter(2)).toEqual(['Booked', 'Cancelled']);
  await expectBooksToBalance(usher);
});
