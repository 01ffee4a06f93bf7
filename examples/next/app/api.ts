export const USHER_URL = process.env.USHER_URL ?? 'http://localhost:4000/graphql';

/** A public query, asked by the server. */
export async function ask<Data>(query: string, variables = {}): Promise<Data> {
  const response = await fetch(USHER_URL, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}
