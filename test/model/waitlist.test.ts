import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { tendWaitlists } from '../../src/features/waitlist/rounds.ts';
import { auditFaults } from '../support/audit.ts';
import { createShow, grid, mutate } from '../support/fixtures.ts';
import * as api from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { join, leave } from '../support/waitlist.ts';

const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 6);
const HOLD_MINUTES = 10;
const OFFER_MINUTES = 30;

const first = await startTestUsher();
const { databaseUrl, clock } = first;
// The embedded engine serves one node only.
const nodes = databaseUrl ? [first, await startTestUsher({ databaseUrl, clock })] : [first];
afterAll(() => Promise.all(nodes.map((node) => node.stop())));

/** A waitlist as a plain count: whenever there is room, the earliest party that fits gets it. */
class Model {
  now = 0;
  capacity = 4;
  sales = [];
  parties = [];

  isLive = ({ endsAt }) => this.now < endsAt;

  get free() {
    return this.sales.filter(this.isLive).reduce((free, { count }) => free - count, this.capacity);
  }

  sell(count: number, minutes: number, id?: string) {
    this.sales.push({ id, count, endsAt: this.now + minutes });
    return this.sales.at(-1);
  }

  serve() {
    for (const party of this.parties) {
      if (this.statusOf(party) === 'WAITING' && party.count <= this.free)
        party.offer = this.sell(party.count, OFFER_MINUTES);
    }
  }

  statusOf({ offer, hasLeft }) {
    if (!offer) return hasLeft ? 'ENDED' : 'WAITING';
    if (offer.bookingId) return 'BOOKED';
    return this.isLive(offer) ? 'OFFERED' : 'ENDED';
  }
}

const step = fc.record({
  action: fc.constantFrom(...'hold join join join leave confirm giveUp resize wait'.split(' ')),
  node: fc.nat(1),
  count: fc.integer({ min: 1, max: 3 }),
  pick: fc.nat(7),
});

async function play(model: Model, node, showId: string, { action, count, pick }) {
  const { operator } = node;
  const live = model.sales.filter(model.isLive);
  const sale = live[pick % live.length];
  const party = model.parties[pick % model.parties.length];
  if (action === 'hold') {
    const { id, code } = await api.holdBestSeats(operator, showId, count);
    expect(code).toBe(count > model.free ? 'NOT_ENOUGH_SEATS' : undefined);
    if (id) model.sell(count, HOLD_MINUTES, id);
  } else if (action === 'join') {
    const { id, code } = await join(await node.guest(), showId, count);
    expect(code).toBe(count > model.free ? undefined : 'SEATS_ON_SALE');
    if (id) model.parties.push({ id, count });
  } else if (action === 'leave' && party) {
    await leave(operator, party.id);
    party.hasLeft = true;
    if (model.statusOf(party) === 'OFFERED') party.offer.endsAt = model.now;
  } else if (action === 'confirm' && sale) {
    sale.bookingId = (await api.confirmHold(operator, sale.id, 'cash')).id;
    sale.endsAt = Infinity;
  } else if (action === 'giveUp' && sale) {
    if (sale.bookingId) await api.cancelBooking(operator, sale.bookingId);
    else await api.releaseHold(operator, sale.id);
    sale.endsAt = model.now;
  } else if (action === 'resize') {
    const capacity = Math.max(model.capacity - model.free, pick + 1);
    await mutate(operator, 'updateShow', { showId, capacity });
    model.capacity = capacity;
    await tendWaitlists(node.services);
  } else if (action === 'wait') {
    clock.advance({ minutes: count * HOLD_MINUTES });
    model.now += count * HOLD_MINUTES;
    await tendWaitlists(node.services);
  }
  model.serve();
}

it('serves a waitlist as a plain count would', { timeout: 600_000 }, async () => {
  const reached = new Set<string>();
  const steps = fc.array(step, { minLength: 20, maxLength: 30 });
  const agrees = fc.asyncProperty(steps, async (steps) => {
    const model = new Model();
    const { showId } = await createShow(first, {
      seats: grid(2, 4),
      show: { seating: 'UNRESERVED', capacity: model.capacity },
      rules: { holdSeconds: HOLD_MINUTES * 60 },
    });
    await play(model, first, showId, { action: 'hold', count: model.capacity, pick: 0 });

    for (const step of steps) {
      await play(model, nodes[step.node % nodes.length], showId, step);
      const { show } = await nodes[(step.node + 1) % nodes.length].operator.request(
        `{ show(id: "${showId}") { availableSeatCount waitlist { nodes { status hold { id } } } } }`,
      );
      const entries = show.waitlist.nodes;
      expect(entries.map(({ status }) => status)).toEqual(
        model.parties.map((party) => model.statusOf(party)),
      );
      expect(show.availableSeatCount).toBe(model.free);
      entries.forEach(({ status, hold }, i) => {
        reached.add(status);
        if (hold) model.parties[i].offer.id = hold.id;
      });
    }
  });
  await fc.assert(agrees, { seed, numRuns });
  expect([...reached].sort()).toEqual(['BOOKED', 'ENDED', 'OFFERED', 'WAITING']);
  expect(await auditFaults(first.operator)).toEqual([]);
});
