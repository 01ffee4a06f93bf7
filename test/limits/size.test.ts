import { getIntrospectionQuery, Kind, parse } from 'graphql';
import { afterAll, describe, expect, test } from 'vitest';
import PICKER_FILE from '../../packages/usher-react/src/operations.graphql?raw';
import { MAX_SCHEDULE_LENGTH } from '../../src/features/import/schedule-cells.ts';
import { graphiqlTabs } from '../../src/server/graphiql-tabs.ts';
import { MAX_BODY_BYTES } from '../../src/server/limits/body-size.ts';
import { importSchedule } from '../import/support.ts';
import { OPERATOR_KEY } from '../support/databases.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { startTestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';
import { codeOf, post, times, TRANSPORTS } from './support.ts';

const usher = await startTestUsher();
afterAll(usher.stop);

const OWN_DOCUMENTS = Object.values(
  import.meta.glob('/{src,packages/*/src}/**/generated/{operations,shop}.ts', { eager: true }),
).flatMap((generated) =>
  Object.entries(generated).flatMap(([name, it]) => (name.endsWith('Document') ? String(it) : [])),
);
const [LARGE, COMPLEX] = ['REQUEST_TOO_LARGE', 'OPERATION_TOO_COMPLEX'];
const nested = (levels: number) =>
  `{ cinemas { ${'halls { cinema { '.repeat(levels / 2)} id ${'}'.repeat(levels + 2)}`;
const doubling = (i: number) => `fragment F${i} on Query { ...F${i + 1} ...F${i + 1} }`;

describe.each(Object.entries(TRANSPORTS))('over %s', (_, send) => {
  test.each([
    ['5,000 levels', nested(5000), COMPLEX, '40 brackets'],
    ['30 levels', nested(30), COMPLEX, '25 levels'],
    ['a value 4,000 lists deep', `{ show(id: ${'['.repeat(4000)}`, COMPLEX, '40 brackets'],
    ['2,000 aliases', `{ ${times(2000, (i) => `a${i}: now`)} }`, COMPLEX, '100 aliases'],
    ['8,000 repeats', `{ ${'now '.repeat(8000)} }`, COMPLEX, '50 repeats of "now"'],
    ['repeats with arguments', `{ ${'show(id: 1) { id } '.repeat(6)} }`, COMPLEX, '5 repeats'],
    [
      'repeats in an unused fragment',
      `{ now } fragment F on Query { ${'now '.repeat(8000)} }`,
      COMPLEX,
      'repeats',
    ],
    ['fragments that double', `{ ...F0 } ${times(20, doubling)}`, COMPLEX, '200 uses of fragments'],
    [
      '9,000 fields used twice',
      `{ ...F } fragment F on Query { ${times(9000, (i) => `f${i}`)} }`,
      COMPLEX,
      '10000 fields',
    ],
    ['20,000 tokens', `{ ${'a '.repeat(20_000)} }`, LARGE, '10000 tokens'],
    ['a long comment', `{ now } #${'x'.repeat(100_000)}`, LARGE, '100000 characters'],
    [
      'the seats of 100 shows',
      '{ shows(first: 100) { nodes { seats { id label } } } }',
      COMPLEX,
      'smaller pages',
    ],
    [
      'a cycle of fragments',
      '{ ...F } fragment F on Query { ...F }',
      'GRAPHQL_VALIDATION_FAILED',
      'within itself',
    ],
  ])('a query with %s is refused, and told why', async (_, query, code, cause) => {
    const { errors } = await send(usher.url, query);
    expect(errors).toMatchObject([{ message: expect.stringContaining(cause) }]);
    expect(errors[0].extensions).toEqual({ code });
  });

  test('the fullest introspection is answered', async () => {
    const options = { specifiedByUrl: true, schemaDescription: true, inputValueDeprecation: true };
    const { data } = await send(usher.url, getIntrospectionQuery(options));
    expect(data.__schema.queryType.name).toBe('Query');
  });
});

describe('cost', () => {
  const SEATS = 'query ($n: Int = 100) { shows(first: $n) { nodes { seats { id label } } } }';

  test("follows each request's page size, and the variable's default", async () => {
    expect(codeOf(await usher.anonymous.raw(SEATS, { n: 20 }))).toBeUndefined();
    expect(codeOf(await usher.anonymous.raw(SEATS, { n: 100 }))).toBe(COMPLEX);
    expect(codeOf(await usher.anonymous.raw(SEATS))).toBe(COMPLEX);
  });

  test('is not cancelled out by a negative page size', async () => {
    const page = (size) => `shows(first: ${size}) { nodes { seats { id label } } }`;
    expect(codeOf(await usher.anonymous.raw(`{ a: ${page(-100)} b: ${page(100)} }`))).toBe(COMPLEX);
  });

  test('counts the work of a search for seats, however short its answer', async () => {
    const best = (count) => times(count, (i) => `a${i}: bestSeats(count: 2) { label }`);
    const ofPage = (count) => `{ shows(first: 100) { nodes { ${best(count)} } } }`;
    expect(codeOf(await usher.anonymous.raw(ofPage(1)))).toBeUndefined();
    expect(codeOf(await usher.anonymous.raw(ofPage(2)))).toBe(COMPLEX);

    const lists = times(10, (i) => `a${i}: shows(first: 1, filter: $filter) { nodes { id } }`);
    const query = `query ($filter: ShowFilter = { seatsTogether: 4 }) { ${lists} }`;
    expect(codeOf(await usher.anonymous.raw(query, { filter: { city: 'York' } }))).toBeUndefined();
    expect(codeOf(await usher.anonymous.raw(query, { filter: { seatsTogether: 2 } }))).toBe(
      COMPLEX,
    );
    expect(codeOf(await usher.anonymous.raw(query))).toBe(COMPLEX);
  });

  test('adds nothing for a list of shows at the root, as in release 0.1.0', async () => {
    // 99 × (2 + 5,000 × 2 + 99) is one less than the limit.
    const show = `seats { label } ${times(97, (i) => `a${i}: id`)}`;
    const query = (more: string) => `{ shows(first: 99) { nodes { ${show} id status ${more} } } }`;
    expect(codeOf(await usher.anonymous.raw(query('')))).toBeUndefined();
    expect(codeOf(await usher.anonymous.raw(query('startsAt')))).toBe(COMPLEX);
  });

  test('may be higher for a manager', async () => {
    expect(codeOf(await (await keyHolder(usher, 'MANAGER')).raw(SEATS))).toBeUndefined();
  });

  test.each(['ws', 'sse'] as const)('limits a subscription over %s', async (transport) => {
    const query = `subscription ($showId: ID!) {
      seatMap(showId: $showId) { show { cinema { halls { seats { ${times(20, (i) => `a${i}: label`)} } } } } }
    }`;
    await expect(watch(usher.url, 'any', { transport, query })).rejects.toMatchObject({
      code: COMPLEX,
    });
  });

  test("lets through every operation of Usher's own pages, and the picker's as a whole file", async () => {
    const texts = [...OWN_DOCUMENTS, PICKER_FILE, ...graphiqlTabs(null).map((tab) => tab.query)];
    for (const query of texts) {
      for (const { kind, name } of parse(query).definitions) {
        if (kind !== Kind.OPERATION_DEFINITION) continue;
        const body = JSON.stringify({ query, operationName: name.value });
        const answer = await (await post(usher.url, body, { accept: 'text/event-stream' })).text();
        expect(answer, name.value).not.toMatch(/TOO_LARGE|TOO_COMPLEX|VALIDATION_FAILED/);
      }
    }
    expect(OWN_DOCUMENTS.length).toBeGreaterThan(100);
  });
});

describe('a body', () => {
  const ofSize = (bytes: number) => '{"query":"{__typename}"}'.padEnd(bytes);
  const inChunks = (text: string) => new Blob([text]).stream();
  const operator = { authorization: `Bearer ${OPERATOR_KEY}` };

  test.each([
    ['with its length', (text) => text],
    ['in chunks', inChunks],
  ])('sent %s is refused past the limit for its credentials', async (_, wrap) => {
    const guest = { authorization: `Bearer ${(await usher.guest()).token}` };
    const statusOf = async (bytes, headers?) =>
      (await post(usher.url, wrap(ofSize(bytes)), headers)).status;

    expect(await statusOf(MAX_BODY_BYTES)).toBe(200);
    expect(await statusOf(MAX_BODY_BYTES + 1, guest)).toBe(413);
    expect(await statusOf(MAX_BODY_BYTES + 1, operator)).toBe(200);
    expect(await statusOf(30e6, operator)).toBe(413);
    expect(codeOf(await (await post(usher.url, wrap(ofSize(30e6)))).json())).toBe(LARGE);
  });

  test('has room for a hall of 5,000 seats, and for the longest schedule', async () => {
    const { cinemaId } = await createShow(usher, { seats: grid(50, 100) });
    // Quotes are the worst of a CSV file, since JSON doubles them.
    const file = '"'.repeat(MAX_SCHEDULE_LENGTH - 1);
    const answer = await importSchedule(usher.operator, { cinemaId, file });
    expect(answer.code).toBe('INVALID_FILE');
  });
});
