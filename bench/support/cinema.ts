import { randomUUID } from 'node:crypto';

const OPERATOR_KEY = randomUUID();
const SECRET = randomUUID();

export const SEATS = Array.from({ length: 300 }, (_, n) => {
  const [x, y] = [n % 20, Math.floor(n / 20)];
  return { row: String.fromCharCode(65 + y), number: String(x + 1), x, y };
});
export const LABELS = SEATS.map(({ row, number }) => row + number);

export function settingsFor(databaseUrl: string): NodeJS.ProcessEnv {
  return {
    HOST: '127.0.0.1',
    PORT: '0',
    NODE_ENV: 'production',
    DATABASE_URL: databaseUrl,
    USHER_SECRET: SECRET,
    USHER_OPERATOR_KEY: OPERATOR_KEY,
    USHER_RATE_LIMIT: 'off',
  };
}

/** Runs an operation as the operator. Errors are thrown. */
export async function ask<T>(url: string, query: string, variables?: object): Promise<T> {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${OPERATOR_KEY}` },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = (await response.json()) as { data: T; errors?: unknown };
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

/** Returns the id of what was made. */
export async function mutate(
  url: string,
  field: string,
  type: string,
  input: object,
): Promise<string> {
  const inputType = `${field.charAt(0).toUpperCase()}${field.slice(1)}Input`;
  const query = `mutation ($input: ${inputType}!) {
    made: ${field}(input: $input) { ... on ${type} { id } ... on Refusal { message } }
  }`;
  const { made } = await ask<{ made: { id?: string; message?: string } }>(url, query, { input });
  if (!made.id) throw new Error(`${field} was refused: ${made.message}`);
  return made.id;
}

/** Shows of 300 seats, one after another in a new hall. No hold runs out during a benchmark. */
export async function createShows(
  url: string,
  count: number,
  rules: object = {},
): Promise<string[]> {
  const name = `Benchmark ${randomUUID()}`;
  const cinema = { name, city: 'London', timeZone: 'Europe/London', currency: 'GBP' };
  const cinemaId = await mutate(url, 'createCinema', 'Cinema', cinema);
  const show = {
    hallId: await mutate(url, 'createHall', 'Hall', { cinemaId, name, seats: SEATS }),
    movieId: await mutate(url, 'createMovie', 'Movie', { title: name, runtimeMinutes: 90 }),
    prices: [{ category: 'Standard', amount: 1000 }],
    rules: { holdSeconds: 3600, ...rules },
  };
  const ids: string[] = [];
  for (let n = 0; n < count; n++) {
    const startsAt = new Date(Date.now() + (12 + n) * 7_200_000);
    ids.push(await mutate(url, 'createShow', 'Show', { ...show, startsAt }));
  }
  return ids;
}

export function signInGuests(url: string, count: number): Promise<string[]> {
  type Answer = { signInAsGuest: { token: string } };
  return Promise.all(
    Array.from(
      { length: count },
      async () =>
        (await ask<Answer>(url, 'mutation { signInAsGuest { token } }')).signInAsGuest.token,
    ),
  );
}
