import { errorOf, unreachable, type ResponseError } from './usher-error.ts';

const TIMEOUT_MS = 20_000;

/** A document as text. graphql-codegen's `documentMode: 'string'` adds the types. */
export interface TypedDocument<Data, Variables> {
  readonly __apiType?: (variables: Variables) => Data;
  toString(): string;
}

/** One attempt at an operation over HTTP. */
export async function post<Data, Variables>(
  url: string,
  token: string | undefined,
  document: TypedDocument<Data, Variables>,
  variables?: Variables,
): Promise<Data> {
  const { data, errors } = await fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ query: document.toString(), variables }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json() as Promise<{ data?: Data; errors?: ResponseError[] }>)
    .catch((cause: unknown) => Promise.reject(unreachable(cause)));
  if (errors?.[0]) throw errorOf(errors[0]);
  // A proxy in front of a server that is down may answer with JSON of its own.
  if (!data) throw unreachable('The answer is not GraphQL.');
  return data;
}
