import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createShow, mutate } from '../support/fixtures.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';

let usher: TestUsher;
beforeAll(async () => void (usher = await startTestUsher()));
afterAll(() => usher.stop());

/** Follows the feed as a partner would. Each call gives what is new since the last. */
function reader(node: TestUsher, filter = {}) {
  let after: string | undefined;
  return async () => {
    const changes = [];
    for (let more = true; more;) {
      const { showChanges } = await node.anonymous.request(
        `query ($cinemaId: ID, $first: Int, $after: String) {
          showChanges(cinemaId: $cinemaId, first: $first, after: $after) {
            nodes { showId show { status language } } pageInfo { hasNextPage endCursor }
          }
        }`,
        { ...filter, after },
      );
      changes.push(...showChanges.nodes);
      ({ endCursor: after, hasNextPage: more } = showChanges.pageInfo);
    }
    return changes;
  };
}

const idsOf = (changes) => changes.map(({ showId }) => showId);

async function session() {
  const client = new pg.Client(usher.databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

test('it tells of publishing, changing, withdrawing and cancelling, and not of a draft', async () => {
  const { showId, cinemaId } = await createShow(usher, { show: { draft: true } });
  await createShow(usher);
  const read = reader(usher, { cinemaId });
  const change = (changes) => mutate(usher.operator, 'updateShow', { showId, ...changes });
  expect(await read()).toEqual([]);
  await change({ draft: false });
  await change({ language: 'fr' });
  expect(await read()).toEqual([{ showId, show: { status: 'PUBLISHED', language: 'fr' } }]);
  expect(await read()).toEqual([]);
  await change({ draft: true });
  expect(await read()).toEqual([{ showId, show: null }]);
  await change({ draft: false });
  await mutate(usher.operator, 'cancelShow', { showId });
  expect(await read()).toMatchObject([{ showId, show: { status: 'CANCELED' } }]);
});

test('a change that began first and commits last is not missed, and holds up no other', async () => {
  const [slow, quick] = [await createShow(usher), await createShow(usher)];
  const read = reader(usher);
  await read();
  const client = await session();
  await client.query('BEGIN');
  await client.query(`UPDATE "Show" SET language = 'de' WHERE id = $1`, [slow.showId]);
  await mutate(usher.operator, 'updateShow', { showId: quick.showId, language: 'fr' });
  expect(idsOf(await read())).toEqual([quick.showId]);
  await client.query('COMMIT');
  expect(idsOf(await read())).toEqual([slow.showId]);
});

test('readers on two nodes end up with the last of many concurrent changes', async () => {
  const other = await startTestUsher({ databaseUrl: usher.databaseUrl, clock: usher.clock });
  onTestFinished(() => other.stop());
  const shows = await Promise.all([1, 2, 3, 4].map(() => createShow(usher)));
  let isWriting = true;
  const copies = [usher, other].map(async (node) => {
    const [read, copy] = [reader(node, { first: 2 }), {}];
    for (let isLast = false; !isLast;) {
      isLast = !isWriting;
      for (const { showId, show } of await read()) copy[showId] = show?.language;
    }
    return copy;
  });
  await Promise.all(
    shows.map(async ({ showId }, i) => {
      for (const language of ['de', 'fr', 'es', 'it', 'nl', 'sv']) {
        await mutate([usher, other][i % 2].operator, 'updateShow', { showId, language });
      }
    }),
  );
  isWriting = false;
  const last = Object.fromEntries(shows.map(({ showId }) => [showId, 'sv']));
  expect(await Promise.all(copies)).toMatchObject([last, last]);
});

test('a cursor from after a backup still sees what changes once that backup is restored', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const read = reader(usher, { cinemaId });
  await read();
  const client = await session();
  await client.query('CREATE TEMP TABLE backup AS TABLE "ShowChange"');
  for (const language of ['de', 'fr']) {
    await mutate(usher.operator, 'updateShow', { showId, language });
    await read();
  }
  await client.query('DELETE FROM "ShowChange"; INSERT INTO "ShowChange" TABLE backup');
  await mutate(usher.operator, 'updateShow', { showId, language: 'es' });
  expect(await read()).toMatchObject([{ showId, show: { language: 'es' } }]);
});

test('a cursor that is not one is refused', async () => {
  const request = usher.anonymous.request('{ showChanges(after: "2027") { nodes { showId } } }');
  await expect(request).rejects.toMatchObject({ code: 'INVALID_INPUT' });
});
