import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { type FormattedExecutionResult, type GraphQLFormattedError, print } from 'graphql';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- an operation given as text has no type
type Untyped = any;
type Operation<Data, Variables> = TypedDocumentNode<Data, Variables> | string;

class RequestError extends Error {
  readonly code: unknown;

  constructor(readonly errors: readonly GraphQLFormattedError[]) {
    super(errors.map((error) => error.message).join('\n'));
    this.code = errors[0]?.extensions?.code;
  }
}

/** Talks GraphQL over HTTP to the node at `url`. */
export function createClient(url: string, token?: string, headers = {}) {
  /** The whole answer, with its errors, status and headers. */
  async function raw<Data = Untyped, Variables = Untyped>(
    operation: Operation<Data, Variables>,
    variables?: Variables,
  ) {
    const query = typeof operation === 'string' ? operation : print(operation);
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: {
        ...headers,
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ query, variables }),
    });
    const result = (await response.json()) as FormattedExecutionResult<Data>;
    return { ...result, status: response.status, headers: response.headers };
  }

  /** The data alone. Top-level errors are thrown, with the first one's `code`. */
  async function request<Data = Untyped, Variables = Untyped>(
    operation: Operation<Data, Variables>,
    variables?: Variables,
  ) {
    const { data, errors } = await raw(operation, variables);
    if (errors) throw new RequestError(errors);
    return data as Data;
  }

  return { token, raw, request };
}

export type Client = ReturnType<typeof createClient>;

export function clientsOf(url: string, operatorKey?: string) {
  const anonymous = createClient(url);
  return {
    anonymous,
    operator: createClient(url, operatorKey),
    client: (token?: string) => createClient(url, token),
    /** A new customer. */
    async guest() {
      const { signInAsGuest } = await anonymous.request('mutation { signInAsGuest { token } }');
      return createClient(url, signInAsGuest.token);
    },
  };
}
