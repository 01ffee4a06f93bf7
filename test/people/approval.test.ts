import { afterAll, beforeAll, expect, it } from 'vitest';
import { auditFaults } from '../support/audit.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import * as pay from '../support/payments.ts';
import { addPerson, signInWithPin } from '../support/people.ts';
import * as sales from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const NEEDS_MANAGER = { code: 'NEEDS_MANAGER' };
const COMPLIMENTARY = [{ method: 'COMPLIMENTARY' }];
let usher, till;

beforeAll(async () => {
  usher = await startTestUsher();
  till = await keyHolder(usher, 'BOX_OFFICE');
});
afterAll(() => usher.stop());

const nameOf = async (client) => (await client.request('{ viewer { name } }')).viewer.name;

async function sell(showId, seats, tenders = [{ method: 'CASH' }]) {
  return pay.sell(till, (await sales.holdSeats(till, showId, seats)).id, tenders);
}

it('keeps every way to refund from a cashier, once the cinema asks', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const { id } = await sell(showId, ['A1', 'A2', 'A3', 'A4']);
  expect(await sales.cancelBooking(till, id, { seats: ['A4'] })).toMatchObject({ id });
  await mutate(usher.operator, 'updateCinema', { cinemaId, refundsNeedManager: true });

  expect(await sales.cancelBooking(till, id)).toMatchObject(NEEDS_MANAGER);
  expect(await pay.refundBooking(till, id, { amount: 1 })).toMatchObject(NEEDS_MANAGER);
  expect(await pay.exchangeBooking(till, id, ['B1'])).toMatchObject(NEEDS_MANAGER);
  expect(Object.keys(await sales.takenSeats(till, showId))).toEqual(['A1', 'A2', 'A3']);

  expect(await pay.exchangeBooking(till, id, ['B1', 'B2', 'B3'])).toHaveProperty('id');
  expect(await sell(showId, ['C1'], COMPLIMENTARY)).toHaveProperty('id');
});

it("gives tickets away with a manager's PIN, in both their names, for a minute", async () => {
  const { showId } = await createShow(usher, { cinema: { complimentaryNeedsManager: true } });
  const manager = await addPerson(usher, 'MANAGER', { name: 'Bea', pin: '2468' });
  const hold = await sales.holdSeats(till, showId, ['A1']);
  const inPart = [{ method: 'COMPLIMENTARY', amount: 1 }, { method: 'CASH' }];
  expect(await pay.sell(till, hold.id, inPart)).toMatchObject(NEEDS_MANAGER);

  const { token } = await signInWithPin(till, manager.id, '2468', { forApproval: true });
  expect(await pay.sell(usher.client(token), hold.id, COMPLIMENTARY)).toHaveProperty('id');
  expect(await usher.services.db.ledgerEntry.findMany({ where: { showId } })).toMatchObject([
    {
      method: 'COMPLIMENTARY',
      actorId: till.id,
      actorName: `${await nameOf(till)}, approved by Bea`,
    },
  ]);
  usher.clock.advance({ minutes: 1 });
  await expect(usher.client(token).request('{ viewer { id } }')).rejects.toMatchObject({
    code: 'UNAUTHENTICATED',
  });
  expect(await auditFaults(usher.operator)).toEqual([]);
});

it("keeps an approved refund in the cashier's line of the cash-up", async () => {
  const { showId, cinemaId } = await createShow(usher, { cinema: { refundsNeedManager: true } });
  const manager = await addPerson(usher, 'MANAGER', { name: 'Bea', pin: '2468' });
  const { id } = await sell(showId, ['A1', 'A2']);
  const { token } = await signInWithPin(till, manager.id, '2468', { forApproval: true });
  const approved = usher.client(token);
  await sales.cancelBooking(approved, id, { seats: ['A2'] });
  const where = { showId, kind: 'REFUND_DUE' };
  const due = await usher.services.db.ledgerEntry.findFirst({ where });
  expect(due.actorName).toBe(`${await nameOf(till)}, approved by Bea`);
  await pay.recordRefund(approved, due.id);

  const { cashUp } = await usher.operator.request(
    `{ cashUp(cinemaId: "${cinemaId}") { bySeller { seller taken refunded } } }`,
  );
  expect(cashUp.bySeller).toEqual([{ seller: await nameOf(till), taken: 2000, refunded: 1000 }]);
});
