import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { OPERATOR } from '../../src/domain/caller.ts';
import { audit } from '../../src/features/audit/audit.ts';
import { commandsWith } from '../cli/support.ts';
import { importBookings } from '../import/support.ts';
import { auditFaults } from '../support/audit.ts';
import { scratchDirectory, testEnvironment } from '../support/databases.ts';
import { create, createShow, grid } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { keyHolder } from '../support/keys.ts';
import * as pay from '../support/payments.ts';
import * as sales from '../support/sales.ts';
import { setAside } from '../support/set-asides.ts';
import { startTestUsher } from '../support/usher.ts';
import { join, leave, soldOutShow } from '../support/waitlist.ts';
import { DAMAGE } from './damage.ts';

const CASH = [{ method: 'CASH' }];
const contact = { name: 'Ann', phone: '0113 496 0000' };
let usher, showId, otherShowId;

beforeAll(async () => {
  usher = await startTestUsher({ env: { USHER_PAYMENTS: 'sandbox' } });
  const cinema = { onlineFee: 50, taxRateBasisPoints: 2000 };
  const show = await createShow(usher, { cinema, seats: grid(8, 10) });
  showId = show.showId;
  otherShowId = await create(usher, 'Show', {
    hallId: show.hallId,
    movieId: show.movieId,
    startsAt: new Date(usher.clock.now().getTime() + 48 * 60 * 60 * 1000),
    prices: [{ category: 'Standard', amount: 800 }],
  });
});
afterAll(() => usher.stop());

const hold = async (...seats) =>
  (await sales.holdSeats(usher.operator, showId, seats, { contact })).id;
const sell = async (...seats) => (await pay.sell(usher.operator, await hold(...seats), CASH)).id;
const reserve = async (seats, more?) => pay.reserveHold(usher.operator, await hold(...seats), more);

async function staff(mutation: string, input: object) {
  const type = `${mutation[0].toUpperCase()}${mutation.slice(1)}Input`;
  const { result } = await usher.operator.request(
    `mutation ($input: ${type}!) { result: ${mutation}(input: $input) { ... on Refusal { code } } }`,
    { input },
  );
  return result;
}

// These leave the sales that damage.ts spoils.
const DEALINGS = {
  'a reservation that lapses': async () => {
    await reserve(['H1', 'H2']);
    usher.clock.advance({ hours: 23, minutes: 30 });
    // Reservations have closed with it, so the show is put off for the ones below.
    const startsAt = new Date(usher.clock.now().getTime() + 12 * 60 * 60 * 1000);
    const next = await sales.releaseHold(usher.operator, await hold('H1', 'H2'));
    return { ...next, ...(await staff('updateShow', { showId, startsAt })) };
  },
  'a hold that is changed': async () =>
    sales.changeHold(usher.operator, await hold('A1', 'A2', 'A3'), { remove: ['A3'] }),
  'a sale that is partly cancelled': async () =>
    sales.cancelBooking(usher.operator, await sell('B1', 'B2', 'B3'), { seats: ['B3'] }),
  'a check-in': async () => {
    const { code } = await usher.services.db.ticket.findFirst({ where: { label: 'B1' } });
    return staff('checkIn', { code, showId });
  },
  'a payment online, with some of it refunded': async () => {
    const guest = await usher.guest();
    const { id } = await sales.holdSeats(guest, showId, ['C1', 'C2']);
    await pay.answerSandbox((await pay.startPayment(guest, id, usher.url)).checkoutUrl, 'approve');
    await finishJobs(usher);
    const { booking } = await pay.readSale(usher.operator, id);
    return pay.refundBooking(usher.operator, booking.id, { amount: 300 });
  },
  'a reservation': () => reserve(['D1', 'D2']),
  'a reservation that is paid': async () =>
    pay.payBooking(usher.operator, (await reserve(['E1', 'E2'])).id, CASH),
  'an invoice that is partly cancelled': async () => {
    const { id } = await reserve(['E9', 'E10'], { onInvoice: true });
    return sales.cancelBooking(usher.operator, id, { seats: ['E9'] });
  },
  'an exchange for a cheaper show': async () =>
    pay.exchangeBooking(usher.operator, await sell('F1', 'F2'), ['F1', 'F2'], {
      showId: otherShowId,
    }),
  'an exchange for more seats, keeping one': async () =>
    pay.exchangeBooking(usher.operator, await sell('F10'), ['F9', 'F10'], { tenders: CASH }),
  'an exchange of a reservation': async () =>
    pay.exchangeBooking(usher.operator, (await reserve(['D9', 'D10'])).id, ['C9', 'C10']),
  'a partner holding seats set aside for it': async () => {
    const partner = await keyHolder(usher, 'PARTNER');
    await setAside(usher.operator, { showId, seats: ['G5', 'G6'], partnerId: partner.id });
    return sales.holdSeats(partner, showId, ['G5', 'G6'], { customerReference: 'bob' });
  },
  'a shared code and single-use ones': async () => {
    const { cinemaId } = await usher.services.db.show.findUnique({ where: { id: showId } });
    const discountId = await create(usher, 'Discount', { cinemaId, code: 'TEN', percentOff: 10 });
    await staff('addSingleUseCodes', { discountId, count: 2 });
    const codes = await usher.services.db.discountCode.findMany({ where: { discountId } });
    const results = [];
    for (const [i, { code }] of codes.entries()) {
      const { id } = await sales.holdSeats(usher.operator, otherShowId, [`H${i + 5}`], { code });
      results.push(await pay.sell(usher.operator, id, CASH));
    }
    return Object.assign({}, ...results);
  },
  'an import of bookings': async () => {
    const { cinemaId, localDate, localTime } = await usher.services.db.show.findUnique({
      where: { id: otherShowId },
    });
    const file = `order,date,time,seat,ticket type,price\n1,${localDate},${localTime},A1,Adult,7`;
    return importBookings(usher.operator, { cinemaId, file });
  },
  'a waitlist, of which one party has had an offer': async () => {
    const { showId, bookings } = await soldOutShow(usher, {
      seats: grid(1, 2).map((seat) => ({ ...seat, row: 'W' })),
    });
    await join(usher.operator, showId, 2);
    await join(usher.operator, showId, 2);
    await sales.cancelBooking(usher.operator, bookings[0].id);
    return leave(usher.operator, (await join(usher.operator, showId, 1)).id);
  },
  'a block of a free seat and a sold one': () =>
    staff('blockSeats', { showId, seats: ['G1', 'E1'], reason: 'Broken' }),
};

describe('the audit', () => {
  it.each(Object.keys(DEALINGS))('is clean after %s', async (name) => {
    expect(await DEALINGS[name]()).not.toHaveProperty('code');
    await finishJobs(usher);
    expect(await auditFaults(usher.operator)).toEqual([]);
  });

  it.each(DAMAGE)('catches %s', async (_, statement, expected) => {
    // The audit reads inside the transaction that does the damage, which is then rolled back.
    const { checks } = await usher.services.db
      .$transaction(
        async (tx) => {
          await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
          expect(await tx.$executeRawUnsafe(statement)).toBeGreaterThan(0);
          const db = { $transaction: (work) => work(tx) };
          throw Object.assign(
            new Error('Undo'),
            await audit({ ...usher.services, db }, OPERATOR, {}),
          );
        },
        { timeout: 30_000 },
      )
      .catch((error) => (error.checks ? error : Promise.reject(error)));

    const found = checks.flatMap(({ name, faults }) =>
      faults.map(({ description }) => `${name}: ${description}`),
    );
    expect(found).toContainEqual(expect.stringMatching(expected));
  });
});

describe('usher audit', () => {
  it('passes a sound embedded database, and names what is wrong with a damaged one', async () => {
    const env = await testEnvironment({ env: { DATABASE_URL: '' } });
    const node = await startTestUsher({ env });
    onTestFinished(node.stop);
    const { showId } = await createShow(node, { seats: grid(11, 10) });
    await sales.holdSeats(node.operator, showId, ['A1', 'A2']);
    const run = commandsWith(env);

    const sound = await run('audit');
    await node.services.db.$executeRaw`
      INSERT INTO "ShowSeat" ("showId", label, status, "holdId")
      SELECT ${showId}, label, 'BOOKED', 'ghost' FROM "Seat" ON CONFLICT DO NOTHING`;
    const damaged = await run('audit');

    expect(sound).toMatchObject({ exitCode: 0, stderr: '' });
    expect(sound.stdout).toContain('ok      HISTORY\nChecked 1 show and 0 bookings.');
    expect(damaged).toMatchObject({ exitCode: 1, stderr: 'The audit found 216 faults.\n' });
    expect(damaged.stdout).toContain(
      `FAILED  NO_STRANDED_SEATS\n  Show ${showId}: Seat A10 is BOOKED for hold ghost, which`,
    );
    expect(damaged.stdout).toContain('  And 8 more.');
  });

  it('does not pass a directory that has no database', async () => {
    const { exitCode, stderr } = await commandsWith({ USHER_DATA_DIR: await scratchDirectory() })(
      'audit',
    );
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining('There is no database')]);
  });
});
