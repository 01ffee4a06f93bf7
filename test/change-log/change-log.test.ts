import { afterAll, beforeAll, expect, it } from 'vitest';
import { create, createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { addPerson } from '../support/people.ts';
import { holdSeats } from '../support/sales.ts';
import { setAside } from '../support/set-asides.ts';
import { startTestUsher } from '../support/usher.ts';

let usher, bea;

beforeAll(async () => {
  usher = await startTestUsher();
  bea = await keyHolder(usher, 'MANAGER', undefined, 'Bea');
});
afterAll(() => usher.stop());

async function pageOfLog(variables) {
  const { changeLog } = await bea.request(
    `query ($cinemaId: ID!, $subjectId: ID, $first: Int, $after: String) {
      changeLog(cinemaId: $cinemaId, subjectId: $subjectId, first: $first, after: $after) {
        nodes { actorName action kind subjectName changes { field from to } }
        pageInfo { endCursor }
      }
    }`,
    variables,
  );
  return changeLog;
}

async function linesOf(cinemaId, subjectId?) {
  return (await pageOfLog({ cinemaId, subjectId })).nodes.map((entry) => {
    const changes = entry.changes.map(({ field, from, to }) => ` ${field} ${from} > ${to}`);
    return `${entry.actorName} ${entry.action} ${entry.kind}${entry.action === 'CHANGED' ? changes : ''}`;
  });
}

it('says who changed a show, from what to what, and nothing of sales or refused edits', async () => {
  const { showId, cinemaId } = await createShow(usher);
  await mutate(bea, 'updateShow', { showId, visibility: 'LINK_ONLY', rules: { holdSeconds: 90 } });
  await mutate(bea, 'updateShow', { showId, visibility: 'LINK_ONLY' });
  await mutate(bea, 'updateShow', { showId, language: 'fr', expectedRevision: 1 });
  await holdSeats(bea, showId, ['A1']);
  await setAside(bea, { showId, seats: ['B1'], code: 'PRESS' });
  await mutate(bea, 'cancelShow', { showId });

  expect(await linesOf(cinemaId, showId)).toEqual([
    'Bea CHANGED Show status "PUBLISHED" > "CANCELED"',
    'Bea ADDED SetAside',
    'Bea CHANGED Show holdSeconds 600 > 90, visibility "PUBLIC" > "LINK_ONLY"',
    'Operator ADDED Show',
  ]);
  const first = await pageOfLog({ cinemaId, first: 1 });
  expect(first.nodes[0].subjectName).toMatch(/^The Long Tide, \d{4}-\d\d-\d\d \d\d:\d\d$/);
  const second = await pageOfLog({ cinemaId, first: 2, after: first.pageInfo.endCursor });
  expect(second.nodes).toMatchObject([{ kind: 'Discount' }, { kind: 'SetAside' }]);
});

it("has prices, settings and people, with no secret and nothing of another cinema's", async () => {
  const { cinemaId } = await createShow(usher);
  const pricesAt = (amount) => [{ category: 'Standard', amount }];
  const list = { cinemaId, name: 'Evening', prices: pricesAt(900) };
  const priceListId = await create(usher, 'PriceList', list);
  const person = await addPerson(usher, 'DOOR', { cinemaIds: [cinemaId] });
  const discountId = await create(usher, 'Discount', { cinemaId, code: 'SPRING', percentOff: 10 });
  await mutate(bea, 'updateDiscount', { discountId, isStopped: true });
  await mutate(bea, 'updatePriceList', { priceListId, prices: pricesAt(950) });
  await mutate(bea, 'deletePriceList', { priceListId });
  await mutate(bea, 'updateCinema', { cinemaId, onlineFee: 50 });
  await mutate(bea, 'updatePerson', { personId: person.id, pin: '2468' });

  expect((await linesOf(cinemaId)).slice(0, 5)).toEqual([
    'Bea CHANGED Person pinHash null > "secret"',
    'Bea CHANGED Cinema onlineFee 0 > 50',
    'Bea REMOVED PriceList',
    expect.stringMatching(/^Bea CHANGED PriceList prices .*900.* > .*950/),
    'Bea CHANGED Discount isStopped false > true',
  ]);
  expect(JSON.stringify(await pageOfLog({ cinemaId }))).not.toContain('scrypt');
  expect((await linesOf((await createShow(usher)).cinemaId)).join()).not.toContain('Bea');
});
