import type { Client } from './client.ts';

type Input = Record<string, unknown>;

/** A node in this process or another. Without a test clock, it runs on the system's. */
interface Node {
  operator: Client;
  clock?: { now(): Date };
}

interface ShowOptions {
  seats?: readonly object[];
  prices?: readonly object[];
  rules?: Input;
  startsAt?: Date | string;
  /** More of CreateCinemaInput, such as fees. */
  cinema?: Input;
  /** More of CreateShowInput, such as `draft`. */
  show?: Input;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** Rows A, B, ... Z, AA, AB ..., with seats numbered from 1 and no aisle. */
export function grid(rows: number, seatsPerRow: number) {
  const letter = (index: number) => String.fromCharCode(65 + index);
  return Array.from({ length: rows * seatsPerRow }, (_, index) => {
    const [y, x] = [Math.floor(index / seatsPerRow), index % seatsPerRow];
    const row = (y < 26 ? '' : letter(Math.floor(y / 26) - 1)) + letter(y % 26);
    return { row, number: String(x + 1), x, y };
  });
}

/** Runs `<verb><Type>(input:)`, and gives the selected fields or the refusal. */
export function mutate(client: Client, mutation: string, input: Input, fields = 'id') {
  return mutateFor(mutation.replace(/^[a-z]+/, ''), client, mutation, input, fields);
}

/** As `mutate`, for a mutation whose name does not end in the type of its result. */
export async function mutateFor(
  type: string,
  client: Client,
  mutation: string,
  input: Input,
  fields = 'id',
) {
  const name = mutation.charAt(0).toUpperCase() + mutation.slice(1);
  const { result } = await client.request(
    `mutation ($input: ${name}Input!) {
      result: ${mutation}(input: $input) {
        ... on ${type} { ${fields} }
        ... on Refusal { code message }
        ... on InvalidInput { field }
      }
    }`,
    { input },
  );
  return result;
}

/** The id of what the operator has made. A refusal is thrown. */
export async function create({ operator }: Node, type: string, input: Input): Promise<string> {
  const { id, message } = await mutate(operator, `create${type}`, input);
  if (!id) throw new Error(`create${type} was refused: ${message}`);
  return id;
}

export const CINEMA = {
  name: 'Roxy',
  city: 'Leeds',
  timeZone: 'Europe/London',
  currency: 'GBP',
  locale: 'en',
};

/** A show in a cinema of its own: by default tomorrow, rows A to E of ten seats, Adult 1000. */
export async function createShow(usher: Node, options: ShowOptions = {}) {
  const now = usher.clock?.now() ?? new Date();
  const {
    seats = grid(5, 10),
    prices = [{ category: 'Standard', amount: 1000 }],
    startsAt = new Date(now.getTime() + DAY_MS),
    rules,
  } = options;
  const cinemaId = await create(usher, 'Cinema', { ...CINEMA, ...options.cinema });
  const hallId = await create(usher, 'Hall', { cinemaId, name: 'Screen 1', seats });
  const movieId = await create(usher, 'Movie', { title: 'The Long Tide', runtimeMinutes: 120 });
  const show = { hallId, movieId, startsAt, prices, rules, ...options.show };
  return { showId: await create(usher, 'Show', show), hallId, cinemaId, movieId };
}
