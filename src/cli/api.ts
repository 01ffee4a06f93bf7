import { Failure } from './failure.ts';

export interface Refused {
  readonly code: string;
  readonly message: string;
}

interface Answer<Data> {
  readonly data?: Data;
  readonly errors?: readonly { readonly message: string }[];
}

/** The operator's way into a node. Commands know Usher through this alone. */
export class Api {
  constructor(
    private readonly url: string,
    private readonly operatorKey: string,
  ) {}

  async query<Data>(query: string, variables: object = {}): Promise<Data> {
    const response = await this.fetch('/graphql', JSON.stringify({ query, variables }));
    if (!response.headers.get('content-type')?.includes('json')) {
      throw new Failure((await response.text()).trim());
    }
    const { data, errors } = (await response.json()) as Answer<Data>;
    if (data && !errors) return data;
    throw new Failure(errors?.[0]?.message);
  }

  /** Runs `name(input:)`, and gives what `selection` picks of its result, or the refusal. */
  async attempt<Result>(name: string, input: object, selection: string): Promise<Result | Refused> {
    const { result } = await this.query<{ result: Result | Refused }>(
      `mutation ($input: ${name.charAt(0).toUpperCase()}${name.slice(1)}Input!) {
        result: ${name}(input: $input) { ${selection} ... on Refusal { code message } }
      }`,
      { input },
    );
    return result;
  }

  /** As `attempt`, but a refusal fails the command. */
  async mutate<Result extends object>(
    name: string,
    input: object,
    selection: string,
  ): Promise<Result> {
    const result = await this.attempt<Result>(name, input, selection);
    if ('code' in result) throw new Failure(result.message);
    return result;
  }

  async fetch(path: string, body?: string): Promise<Response> {
    const response = await fetch(this.url + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { authorization: `Bearer ${this.operatorKey}`, 'content-type': 'application/json' },
      body,
    }).catch((cause: unknown) => {
      throw new Failure(`Usher at ${this.url} gave no answer. Run the command again.`, { cause });
    });
    if (response.status !== 401) return response;
    throw new Failure('The running Usher has another operator key. Set USHER_OPERATOR_KEY to it.');
  }
}
