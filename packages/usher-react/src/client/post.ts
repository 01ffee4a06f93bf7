import { errorOf, unreachable, UsherError, type ResponseError } from './usher-error.ts';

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
    .catch(async (cause: unknown) => {
      throw (await originRefusal(url, cause)) ?? unreachable(cause);
    });
  if (errors?.[0]) throw errorOf(errors[0]);
  // A proxy in front of a server that is down may answer with JSON of its own.
  if (!data) throw unreachable('The answer is not GraphQL.');
  return data;
}

/**
 * A browser reports a refused preflight just as it does a lost connection. A bare POST needs no
 * preflight, so Usher's answer to one tells the two apart.
 */
async function originRefusal(url: string, cause: unknown): Promise<UsherError | null> {
  if (!(cause instanceof TypeError)) return null;
  try {
    if (new URL(url, location.href).origin === location.origin) return null;
    const response = await fetch(url, { method: 'POST', signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.status !== 403) return null;
    return new UsherError(
      'ORIGIN_NOT_ALLOWED',
      `${location.origin}: ${await response.text()}`.trim(),
    );
  } catch {
    return null;
  }
}
