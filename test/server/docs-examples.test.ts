import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse, print, separateOperations, visit } from 'graphql';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { seedDemo } from '../../src/features/demo/seed-demo.ts';
import { startReceiver } from '../support/webhook-receiver.ts';
import { TestClock } from '../support/clock.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { answerSandbox, startPayment } from '../support/payments.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { connect } from '../support/watcher.ts';

const CINEMA_SITE = 'https://roxy.example';
const SHOW_START = '2039-01-14T19:30:00Z';
const PAGES = [
  'README.md',
  ...readdirSync('packages').map((name) => `packages/${name}/README.md`),
  ...readdirSync('docs').map((name) => `docs/${name}`),
].filter((path) => path.endsWith('.md'));

/**
 * What a page's examples need beyond the defaults, from the file of its name in docs-examples/.
 * That may export `roles` by root field, makers of `variables`, and a function to `prepare`.
 */
const SET_UPS = import.meta.glob('./docs-examples/*.ts', { eager: true });

const EXAMPLES = PAGES.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/```graphql\n(.*?)```/gs)]
    .flatMap(([, block]) => Object.values(separateOperations(parse(block))))
    .map((document) => {
      const operation = document.definitions.find(({ kind }) => kind === 'OperationDefinition');
      const field = operation.selectionSet.selections[0].name.value;
      const setUp = SET_UPS[`./docs-examples/${basename(page, '.md')}.ts`] ?? {};
      return { page, document, operation, field, setUp };
    }),
);

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher({
    clock: new TestClock('2039-01-14T19:15:00Z'),
    env: { USHER_PAYMENTS: 'sandbox', USHER_ALLOWED_ORIGINS: CINEMA_SITE },
  });
  await seedDemo(usher.services);
});
afterAll(() => usher.stop());

/** Who sends each mutation or subscription, if not a guest. Queries go without credentials. */
const ROLES = {
  checkIn: 'DOOR',
  confirmHold: 'BOX_OFFICE',
  exchangeBooking: 'BOX_OFFICE',
  createShow: 'MANAGER',
  importHall: 'MANAGER',
  openWaitingRoom: 'MANAGER',
  createWebhookEndpoint: 'PARTNER',
};

function senderOf({ page, field, operation, setUp }) {
  if (setUp.roles?.[field]) return keyHolder(usher, setUp.roles[field]);
  if (operation.operation === 'query') return usher.anonymous;
  const role = page === 'docs/partners.md' ? 'PARTNER' : ROLES[field];
  return role ? keyHolder(usher, role) : usher.guest();
}

/** A value for each variable that the examples use, in a show of the example's own. */
async function variablesFor({ page, field, operation, setUp }, sender) {
  const ids = await createShow(usher, { cinema: { city: 'Bristol' }, startsAt: SHOW_START });
  const customer = page === 'docs/partners.md' ? { customerReference: 'c-1042' } : {};
  const hold = async (client = sender) =>
    (await holdSeats(client, ids.showId, ['A1', 'A2'], customer)).id;
  async function book() {
    const input = { holdId: await hold(usher.operator), paymentReference: 'cash' };
    const { confirmHold } = await usher.operator.request(
      `mutation ($input: ConfirmHoldInput!) {
        confirmHold(input: $input) { ... on Booking { id seats { code } } }
      }`,
      { input },
    );
    return confirmHold;
  }
  const makers = {
    after: () => null,
    key: randomUUID,
    holdId: hold,
    code: async () => (await book()).seats[0].code,
    async paymentId() {
      const payment = await startPayment(sender, await hold(), CINEMA_SITE);
      await answerSandbox(payment.checkoutUrl, 'approve');
      return payment.id;
    },
    // The example of an exchange pays 400 more for two seats.
    async bookingId() {
      const { id } = await book();
      const prices = [{ category: 'Standard', amount: 1200 }];
      await mutate(usher.operator, 'updateShow', { showId: ids.showId, prices });
      return id;
    },
  };
  const context = { usher, ids, sender, field, hold, book };
  await setUp.prepare?.(context);
  const variables = {};
  for (const { variable } of operation.variableDefinitions ?? []) {
    const name = variable.name.value;
    variables[name] =
      (await setUp.variables?.[name]?.(context)) ?? ids[name] ?? (await makers[name]());
  }
  return variables;
}

/** Asks for each object's type as well, so that a refusal shows even where it is not selected. */
function withTypeNames(document) {
  const typeName = { kind: 'Field', name: { kind: 'Name', value: '__typename' } };
  return visit(document, {
    Field: ({ selectionSet, ...field }) =>
      selectionSet && {
        ...field,
        selectionSet: { ...selectionSet, selections: [...selectionSet.selections, typeName] },
      },
  });
}

async function firstUpdate(token: string, query: string, variables) {
  const socket = connect(usher.url, token);
  onTestFinished(() => socket.dispose());
  for await (const update of socket.iterate({ query, variables })) return update;
}

test('the docs have examples of queries, mutations and subscriptions', () => {
  const kinds = new Set(EXAMPLES.map(({ operation }) => operation.operation));
  expect(kinds).toEqual(new Set(['query', 'mutation', 'subscription']));
});

/** A newcomer tries these first, on the demo. They run before any test has added a show. */
const FIRST_TRIED = EXAMPLES.filter(
  ({ page, field, operation, setUp }) =>
    page === 'docs/partners.md' && operation.operation === 'query' && !setUp.roles[field],
);

test.each(FIRST_TRIED)("the guide's $field finds something in the demo", async (example) => {
  const answer = (await usher.anonymous.request(print(example.document)))[example.field];
  expect(answer.nodes ?? answer).not.toHaveLength(0);
});

test.each(EXAMPLES)('the example of $field in $page runs without a refusal', async (example) => {
  const sender = await senderOf(example);
  const variables = await variablesFor(example, sender);
  // No webhook may leave this machine.
  const { url } = await startReceiver();
  const query = print(withTypeNames(example.document)).replace(/\burl: "[^"]*"/, `url: "${url}"`);

  const { data, errors } =
    example.operation.operation === 'subscription'
      ? await firstUpdate(sender.token, query, variables)
      : await sender.raw(query, variables);

  expect(errors).toBeUndefined();
  const answer = data[example.field];
  expect(answer).not.toBeNull();
  expect(answer.nodes ?? answer.edges ?? answer).not.toEqual([]);
  const { __type } = await usher.anonymous.request(
    '{ __type(name: "Refusal") { possibleTypes { name } } }',
  );
  const refusals = __type.possibleTypes.map(({ name }) => name);
  expect(refusals, answer.message).not.toContain(answer.__typename);
});
