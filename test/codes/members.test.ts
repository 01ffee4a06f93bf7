import { afterAll, afterEach, expect, test } from 'vitest';
import { readMembers } from '../../src/features/codes/read-members.ts';
import { act } from '../box-office/support.ts';
import { auditFaults } from '../support/audit.ts';
import { create, createShow } from '../support/fixtures.ts';
import * as sales from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { applyCode, laterShow, pricesOf, removeCode, send } from './support.ts';

const usher = await startTestUsher();
const { operator } = usher;
const [ann, bob] = [await usher.guest(), await usher.guest()];
afterEach(async () => expect(await auditFaults(operator)).toEqual([]));
afterAll(usher.stop);

const PRICES = [
  { category: 'Standard', amount: 995 },
  { category: 'Standard', ticketType: 'Child', amount: 500 },
  { category: 'Standard', ticketType: 'Member', amount: 700, channels: ['TILL'] },
];

test("a members' ticket, for those on the list, two to a show", async () => {
  const terms = { name: 'Members', unlocksTicketType: 'member', ticketsPerShow: 2 };
  const show = {
    prices: PRICES,
    rules: { allowSingleGaps: true },
    cinema: { onlineFee: 50, taxRateBasisPoints: 2000 },
  };
  const { cinemaId, showId } = await createShow(usher, show);
  const discountId = await create(usher, 'Discount', { cinemaId, ...terms });
  const hold = async (client, seats: string, input = {}) =>
    (await sales.holdSeats(client, showId, seats.split(' '), input)).id;
  const load = (file, more = {}) =>
    send(
      operator,
      'importMembers',
      { discountId, file, ...more },
      'MemberImport',
      'createdCount updatedCount droppedCount',
    );
  await load('Member no,Expires\n123,2199-01-01\n456,2001-01-01\n789,');
  const typesOf = ({ seats }) => seats.map(({ ticketType }) => ticketType.name);

  const id = await hold(ann, 'A1 A2 A3 A4', {
    ticketTypes: [{ seat: 'A1', ticketType: 'Child' }],
  });
  expect(await applyCode(ann, id, '456')).toMatchObject({
    message: 'This membership has ended.',
  });
  const held = await applyCode(ann, id, '00123');
  expect(typesOf(held)).toEqual(['Child', 'Member', 'Member', 'Adult']);
  expect(pricesOf(held)).toEqual([550, 750, 750, 1045]);
  const third = await sales.changeHold(ann, id, {
    ticketTypes: [{ seat: 'A4', ticketType: 'Member' }],
  });
  expect(pricesOf(third)).toEqual(pricesOf(held));
  const bobs = await hold(bob, 'B1');
  expect(await applyCode(bob, bobs, '123')).toMatchObject({ code: 'CODE_USED_UP' });
  expect(typesOf(await removeCode(ann, id))).toEqual(['Child', 'Adult', 'Adult', 'Adult']);

  const renewed = 'Member no,Expires\n456,2199-01-01\n789,\n1000,';
  const counts = { createdCount: 1, updatedCount: 1, droppedCount: 1 };
  expect(await load(renewed, { dropMissing: true, dryRun: true })).toEqual(counts);
  expect(await load(renewed, { dropMissing: true })).toEqual(counts);
  expect(await applyCode(bob, bobs, '123')).toMatchObject({ code: 'CODE_UNKNOWN' });
  expect(pricesOf(await applyCode(bob, bobs, '456'))).toEqual([750]);
});

test.each([
  ['is a member', '123'],
  ['has left', '456'],
])('the till’s exchange gathers no more tickets in one show for one who %s', async (_, listed) => {
  const show = await createShow(usher, { prices: PRICES });
  const terms = { name: 'Members', unlocksTicketType: 'Member', ticketsPerShow: 1 };
  const discountId = await create(usher, 'Discount', { cinemaId: show.cinemaId, ...terms });
  const load = (number) => {
    const input = { discountId, file: `Member no,Expires\n${number},`, dropMissing: true };
    return send(operator, 'importMembers', input, 'MemberImport', 'createdCount');
  };
  const tenders = [{ method: 'CASH' }];
  async function sell(showId) {
    const { id: holdId } = await sales.holdSeats(operator, showId, ['A1'], { code: '123' });
    return act(operator, 'confirmHold', { holdId, tenders });
  }
  await load('123');
  await sell(show.showId);
  const { id: bookingId } = await sell(await laterShow(usher, show, 1, { prices: PRICES }));
  await load(listed);

  const move = { bookingId, showId: show.showId, seats: ['B1'], tenders };
  expect(await act(operator, 'exchangeBooking', move)).toMatchObject({
    seats: [{ ticketType: { name: 'Adult' } }],
    total: { amount: 995 },
  });
});

test('a spreadsheet’s error does not become a membership number', async () => {
  const file = 'Member no,Expires\n#123,2199-01-01\n#DIV/0!,2199-01-01';
  expect(await readMembers({ file })).toMatchObject({
    problems: [{ line: 3, message: expect.stringContaining('spreadsheet error') }],
  });
});

test('a life member whose number begins with # is not taken for a comment', async () => {
  const { members } = await readMembers({ file: 'Member no,Expires\n#123,\n# added in 2026\n' });
  expect(members).toMatchObject([{ code: '#123', lastDate: null }]);
});
