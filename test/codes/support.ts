import { create, mutate } from '../support/fixtures.ts';

const HOLD = `id discountCode total { amount } discount { amount } amountToPay { amount }
  seats { label ticketType { name } price { amount } fee { amount } tax { amount } discount { amount } }`;

/** Runs a mutation whose result is of this type, and gives the selected fields or the refusal. */
export async function send(client, mutation: string, input: object, type: string, fields: string) {
  const name = mutation.charAt(0).toUpperCase() + mutation.slice(1);
  const { result } = await client.request(
    `mutation ($input: ${name}Input!) {
      result: ${mutation}(input: $input) {
        ... on ${type} { ${fields} }
        ... on Refusal { code message }
      }
    }`,
    { input },
  );
  return result;
}

export const applyCode = (client, holdId: string, code: string) =>
  send(client, 'applyCode', { holdId, code }, 'Hold', HOLD);

export const removeCode = (client, holdId: string) =>
  send(client, 'removeCode', { holdId }, 'Hold', HOLD);

export const setEmail = (client, holdId: string, email: string) =>
  send(client, 'setContact', { holdId, email }, 'Hold', 'id');

export const updateDiscount = (node, discountId: string, changes: object) =>
  mutate(node.operator, 'updateDiscount', { discountId, ...changes }, 'id revision');

/** Another show in the cinema of `first`, in the same hall and some days later. */
export function laterShow(node, first, days: number, more = {}) {
  const now = node.clock?.now() ?? new Date();
  return create(node, 'Show', {
    hallId: first.hallId,
    movieId: first.movieId,
    startsAt: new Date(now.getTime() + (days + 1) * 24 * 60 * 60 * 1000),
    prices: [{ category: 'Standard', amount: 1000 }],
    ...more,
  });
}

/** The orders and tickets that a cinema's newest discount has now. */
export async function usesOf({ operator }, id: string) {
  const { cinema } = await operator.request(
    'query ($id: ID!) { cinema(id: $id) { discounts { orderCount ticketCount } } }',
    { id },
  );
  return [cinema.discounts[0].orderCount, cinema.discounts[0].ticketCount];
}

export const pricesOf = ({ seats }) => seats.map(({ price }) => price.amount);
