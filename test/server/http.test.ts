import { afterAll, describe, expect, test, vi } from 'vitest';
import { RootNameDocument } from '../generated/operations.ts';
import { OPERATOR_KEY } from '../support/databases.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(usher.stop);

const RENEW = 'mutation { renewToken { token } }';

describe('routes', () => {
  test.each(['/healthz', '/readyz', '/readyz?probe=1'])('%s is 200', async (path) => {
    expect((await fetch(usher.url + path)).status).toBe(200);
    expect((await fetch(usher.url + path, { method: 'HEAD' })).status).toBe(200);
  });

  test('an unknown path is 404', async () => {
    expect((await fetch(`${usher.url}/graphql/%`)).status).toBe(404);
  });

  test('a wrong method is 405, and the right one is named', async () => {
    const response = await fetch(`${usher.url}/healthz`, { method: 'DELETE' });
    expect([response.status, response.headers.get('allow')]).toEqual([405, 'GET']);
  });
});

describe('errors', () => {
  test('a query needs no credentials', async () => {
    expect(await usher.anonymous.request(RootNameDocument)).toEqual({ __typename: 'Query' });
  });

  test('a service error keeps its message and code', async () => {
    await expect(usher.anonymous.request(RENEW)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    await expect(usher.operator.request(RENEW)).rejects.toMatchObject({
      code: 'FORBIDDEN',
      message: 'Only a guest token can be renewed.',
    });
  });

  test('a bad token is refused even where none is needed', async () => {
    const { status, errors } = await usher.client('forged').raw(RootNameDocument);
    expect(status).toBe(200);
    expect(errors).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]);
  });

  test.each([
    ['{ nothing }', 'Cannot query field "nothing"'],
    ['{ __typename', 'Syntax Error'],
    ['query ($on: Boolean!) { __typename @skip(if: $on) }', 'Variable "$on"'],
  ])('the mistake in %s is explained', async (query, explanation) => {
    await expect(usher.anonymous.request(query)).rejects.toThrow(explanation);
  });

  test('a body that is not JSON is a 400', async () => {
    const response = await fetch(`${usher.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"query":',
    });
    expect(response.status).toBe(400);
    expect(await response.text()).toContain('invalid JSON');
  });

  test('an internal error is masked and logged, without the token', async () => {
    const guest = await usher.guest();
    vi.spyOn(console, 'error').mockReturnValueOnce();
    vi.spyOn(usher.services.guests, 'renew').mockRejectedValueOnce(new Error('innards'));

    const { errors } = await guest.raw(RENEW);

    expect(errors).toMatchObject([{ message: 'Unexpected error.', path: ['renewToken'] }]);
    expect(JSON.stringify(errors)).not.toContain('innards');
    expect(usher.logs.at(-1)).toMatchObject({ level: 'error', err: { message: 'innards' } });
    expect(JSON.stringify(usher.logs)).not.toContain(guest.token);
    expect(JSON.stringify(usher.logs)).not.toContain(OPERATOR_KEY);
  });
});
