import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { act } from '../box-office/support.ts';
import { applyCode, laterShow, removeCode } from '../codes/support.ts';
import { mirrored, moveShows, showAndHall } from '../moves/support.ts';
import { create, createShow, grid, mutate, mutateFor } from '../support/fixtures.ts';
import { signedInPerson } from '../support/people.ts';
import * as api from '../support/sales.ts';
import { returnSetAsideSeats, setAside } from '../support/set-asides.ts';
import { startTestUsher } from '../support/usher.ts';
import { CAP, CODE, HOLD_MS, Model, OVER, SOFA } from './model.ts';

// A failure prints its seed and its shortest steps. To explore, set MODEL_SEED and MODEL_RUNS.
const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 12);

const SEATS = grid(2, 4).map((seat) => ({
  ...seat,
  group: SOFA.includes(seat.row + seat.number) ? 'sofa' : null,
}));
const LABELS = SEATS.map(({ row, number }) => row + number);

const step = fc.record({
  action: fc.constantFrom(
    ...'hold hold hold toggle extend release confirm confirm cancel cancel block move setAside hide sellLate changeRole wait wait'.split(
      ' ',
    ),
    ...'code code code code uncode reserve reserve reinstate reinstate'.split(' '),
  ),
  node: fc.nat(1),
  who: fc.nat(2),
  isOwner: fc.constantFrom(true, true, true, true, false),
  show: fc.nat(1),
  back: fc.nat(4),
  seats: fc.oneof(fc.subarray(LABELS, { minLength: 1, maxLength: 2 }), fc.constant(SOFA)),
  key: fc.constantFrom(undefined, undefined, 'one', 'two'),
  flag: fc.boolean(),
  ms: fc.constantFrom(1, HOLD_MS / 2, HOLD_MS - 1, HOLD_MS),
});
let nodes;

beforeAll(async () => {
  const first = await startTestUsher();
  const { databaseUrl, clock } = first;
  // The embedded engine serves one node only.
  nodes = databaseUrl ? [first, await startTestUsher({ databaseUrl, clock })] : [first];
});
afterAll(() => Promise.all(nodes.map((node) => node.stop())));

async function openWorld() {
  const [first] = nodes;
  const options = {
    seats: SEATS,
    prices: [
      { category: 'Standard', amount: 0, channels: ['ONLINE', 'TILL'] },
      // A reservation has a deadline only if there is something to pay.
      { category: 'Standard', ticketType: 'Paid', amount: 500, channels: ['TILL'] },
    ],
    rules: { holdSeconds: HOLD_MS / 1000, maxSeatsPerCustomer: CAP, allowSingleGaps: true },
  };
  const over = await createShow(first, { ...options, startsAt: first.clock.now() });
  first.clock.advance({ hours: 2 });
  const show = await showAndHall(first, mirrored(SEATS), options);
  const { prices, rules } = options;
  const code = { cinemaId: show.cinemaId, code: 'EARLY', unlocksPresale: true, ...CODE };
  await create(first, 'Discount', code);
  return {
    cashier: await signedInPerson(first, 'BOX_OFFICE'),
    cinemaId: show.cinemaId,
    model: new Model(),
    start: first.clock.now().getTime(),
    showIds: [show.showId, await laterShow(first, show, 1, { prices, rules }), over.showId],
    /** For each coming show, the hall that it is in and the one that it is not. */
    halls: [0, 1].map(() => [show.hallId, show.otherId]),
    tokens: [(await first.guest()).token, (await first.guest()).token, (await first.guest()).token],
  };
}

/** Whatever seats a move gives, each sale has as many as before, its own alone, and whole sofas. */
async function move(node, { model, start, showIds, halls }, show: number) {
  const showId = showIds[show];
  const answer = await moveShows(node.operator, [{ showId, hallId: halls[show][1] }]);
  expect(answer).toMatchObject({ unseated: [] });
  halls[show].reverse();
  const seats = new Map();
  for (const sale of model.sales.filter((sale) => sale.show === show)) {
    const had = model.seatsOf(sale);
    if (had.length === 0) continue;
    const all = api.labelsOf((await api.readHold(node.operator, sale.id)).seats);
    const has = all.filter((_, i) => had.includes(sale.seats[i]));
    expect(has).toHaveLength(had.length);
    expect(SOFA.filter((seat) => has.includes(seat)).length).not.toBe(1);
    seats.set(sale, has);
  }
  const given = [...seats.values()].flat();
  expect(new Set(given).size).toBe(given.length);
  const rows = await node.services.db.setAside.findMany({ where: { showId } });
  const setAside = rows
    .flatMap(({ labels, returnsAt }) => labels.map((label) => [label, returnsAt - start]))
    .filter(([, returnsAt]) => model.now < returnsAt);
  const before = [...model.setAside].filter(
    ([seat, returnsAt]) => seat.startsWith(`${show}:`) && model.now < returnsAt,
  );
  expect(setAside.length + answer.shows[0].lostSetAsideCount).toBe(before.length);
  model.move(show, (sale) => seats.get(sale), setAside);
}

/** Reserves seats until the next whole minute, so that the steps' waits can pass the deadline. */
async function reserve({ operator }, { model, cinemaId, showIds }, { show, seats, flag }) {
  const minutes = Math.floor(model.now / 60_000) + 1;
  const expected = model.reserve(show, seats, flag, minutes * 60_000);
  const ticketTypes = seats.map((seat) => ({ seat, ticketType: 'Paid' }));
  const code = flag ? 'early' : undefined;
  const hold = await api.holdSeats(operator, showIds[show], seats, { ticketTypes, code });
  if (hold.code) return { answer: hold, expected };
  const reservationCutoffMinutes = (show + 1) * 24 * 60 - minutes;
  await mutate(operator, 'updateCinema', { cinemaId, reservationCutoffMinutes });
  const contact = { name: 'Ada', phone: '0113 496 0000' };
  const answer = await act(operator, 'reserveHold', { holdId: hold.id, contact });
  if (typeof expected !== 'string') expected.id = hold.id;
  return { answer, expected };
}

async function play(world, { action, show, seats, key, flag, ms, ...chosen }) {
  const { model, start, cashier, showIds, halls, tokens } = world;
  const node = nodes[chosen.node % nodes.length];
  const candidates = model.sales
    .filter((sale) => Boolean(sale.payBy) === (action === 'reinstate'))
    .filter((sale) => action !== 'cancel' || sale.tickets);
  const sale = candidates.at(-1 - (chosen.back % candidates.length));
  const who = action !== 'hold' && chosen.isOwner && sale ? sale.who : chosen.who;
  const client = node.client(tokens[who]);

  function sameHold(answer, expected) {
    if (typeof expected === 'string') return expect(answer.code).toBe(expected);
    expect({ ...answer, seats: answer.seats && api.labelsOf(answer.seats) }).toMatchObject({
      id: (expected.id ??= answer.id),
      status: model.statusOf(expected),
      seats: expected.seats,
      expiresAt: new Date(start + expected.expiresAt).toISOString(),
    });
  }
  function sameBooking(answer, expected) {
    if (typeof expected === 'string') return expect(answer.code).toBe(expected);
    expect({ ...answer, seats: answer.seats && api.labelsOf(answer.seats) }).toMatchObject({
      id: (expected.bookingId ??= answer.id),
      status: expected.tickets.length > 0 ? 'CONFIRMED' : 'CANCELED',
      seats: expected.tickets,
    });
  }

  if (action === 'wait') {
    model.now += ms;
    node.clock.advance({ ms });
  } else if (action === 'block') {
    const input = `showId: "${showIds[show]}", seats: ["${seats[0]}"]${flag ? ', reason: "Broken"' : ''}`;
    await node.operator.request(
      `mutation { ${flag ? '' : 'un'}blockSeats(input: { ${input} }) { __typename } }`,
    );
    model.block(show, seats[0], flag);
  } else if (action === 'setAside') {
    const input = { showId: showIds[show], seats: seats.slice(0, 1) };
    const returnsAt = new Date(start + model.now + ms);
    if (flag) await setAside(node.operator, { ...input, code: 'PRESS', returnsAt });
    else await returnSetAsideSeats(node.operator, input);
    model.setAsideFor(flag ? ms : 0, show, seats[0]);
  } else if (action === 'sellLate') {
    const input = { showId: showIds[OVER], seats, tenders: [{ method: 'CASH' }] };
    const sold = mutateFor('Booking', node.client(cashier.token), 'enterLateSale', input);
    expect((await sold.catch((error) => error)).code).toBe(model.sellLate(seats));
  } else if (action === 'changeRole') {
    const role = flag ? 'BOX_OFFICE' : 'DOOR';
    await mutate(node.operator, 'updatePerson', { personId: cashier.id, role });
    model.cashierMaySell = flag;
  } else if (action === 'hide') {
    const isHidden = flag && !model.tillOnly.has(show);
    const visibility = isHidden ? 'TILL_ONLY' : 'LINK_ONLY';
    await mutate(node.operator, 'updateShow', { showId: showIds[show], visibility });
    model.tillOnly[isHidden ? 'add' : 'delete'](show);
  } else if (action === 'move') {
    await move(node, { model, start, showIds, halls }, show);
  } else if (action === 'hold') {
    sameHold(
      await api.holdSeats(client, showIds[show], seats, { idempotencyKey: key }),
      model.hold(who, show, seats, key),
    );
  } else if (action === 'reserve') {
    const { answer, expected } = await reserve(node, world, { show, seats, flag });
    sameBooking(answer, expected);
  } else if (!sale) {
    return;
  } else if (action === 'reinstate') {
    const answer = await act(node.operator, 'reinstateBooking', { bookingId: sale.bookingId });
    sameBooking(answer, model.reinstate(sale));
  } else if (action === 'toggle') {
    const change = {
      add: seats.filter((seat) => !sale.seats.includes(seat)),
      remove: seats.filter((seat) => sale.seats.includes(seat)),
    };
    sameHold(await api.changeHold(client, sale.id, change), model.toggle(who, sale, seats));
  } else if (action === 'code' || action === 'uncode') {
    const answer = await (action === 'code' ? applyCode : removeCode)(client, sale.id, 'early');
    const expected = model.setCode(who, sale, action === 'code');
    if (typeof expected === 'string') expect(answer.code).toBe(expected);
    else expect(answer.discountCode).toBe(expected.hasCode ? 'EARLY' : null);
  } else if (action === 'extend') {
    sameHold(await api.extendHold(client, sale.id), model.extend(who, sale));
  } else if (action === 'release') {
    sameHold(await api.releaseHold(client, sale.id), model.release(who, sale));
  } else if (action === 'confirm') {
    sameBooking(await api.confirmHold(client, sale.id), model.confirm(who, sale));
  } else {
    const some = flag ? sale.seats.slice(0, 1) : undefined;
    sameBooking(
      await api.cancelBooking(client, sale.bookingId, { seats: some }),
      model.cancel(who, sale, some),
    );
  }
}

it(
  'answers random commands and clock moves as an independent model does',
  { timeout: 600_000 },
  async () => {
    const steps = fc.array(step, { maxLength: 60, size: 'max' });
    const agrees = fc.asyncProperty(steps, async (steps) => {
      const world = await openWorld();
      for (const step of steps) {
        await play(world, step);
        const other = nodes[(step.node + 1) % nodes.length].operator;
        const maps = await Promise.all(
          world.showIds.map((showId) => api.takenSeats(other, showId)),
        );
        expect(maps).toEqual(world.showIds.map((_, show) => world.model.taken(show)));
      }
    });
    await fc.assert(agrees, { seed, numRuns });
  },
);
