import assert from 'node:assert/strict';
import type { Client } from '../../test/support/client.ts';

/** Makes requests, and keeps those whose answer every later version must give again. */
export class Answers {
  readonly kept: { token?: string; query: string; variables: object; answer: string }[] = [];

  async read(client: Client, query: string, variables = {}) {
    const data = await client.request(query, variables);
    this.keep(client, query, variables, data);
  }

  /** A mutation that gives an `id`, made with an idempotency key. Its repeat is kept. */
  async once(client: Client, name: string, type: string, input: object): Promise<string> {
    const variables = { input: { ...input, idempotencyKey: `key-${this.kept.length}` } };
    const result = await this.mutate(client, name, `${type} { id }`, variables.input);
    this.keep(client, mutation(name, `${type} { id }`), variables, { result });
    return result.id;
  }

  /** Any mutation. A refusal is thrown, and nothing is kept. */
  async mutate(client: Client, name: string, selection: string, input: object) {
    const { result } = await client.request(mutation(name, selection), { input });
    assert.equal(result.refusal, undefined, `${name} was refused: ${result.refusal}`);
    return result;
  }

  private keep({ token }: Client, query: string, variables: object, data: object) {
    const answer = JSON.stringify(data);
    this.kept.push({ token, query: query.replace(/\s+/g, ' '), variables, answer });
  }
}

function mutation(name: string, selection: string) {
  return `mutation ($input: ${name.charAt(0).toUpperCase()}${name.slice(1)}Input!) {
    result: ${name}(input: $input) { ... on ${selection} ... on Refusal { refusal: message } }
  }`;
}
