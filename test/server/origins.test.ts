import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { readSettings } from '../../src/server/settings.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher({
  env: {
    USHER_ALLOWED_ORIGINS: 'https://App.example:443/, http://localhost:5173',
    USHER_PUBLIC_URL: 'https://tickets.example',
  },
});
afterAll(usher.stop);

async function overHttp(headers: Record<string, string>) {
  const response = await fetch(`${usher.url}/graphql?query={now}`, { headers });
  return response.status;
}

function overSocket(headers: Record<string, string>) {
  const socket = new WebSocket(`${usher.url}/graphql`, 'graphql-transport-ws', { headers });
  return new Promise((resolve) => {
    socket.on('open', () => resolve('open'));
    socket.on('error', (error) => resolve(error.message));
  }).finally(() => socket.terminate());
}

test.each<[string, Record<string, string>]>([
  ['a client that is no browser', {}],
  ['the address that the browser used', { origin: usher.url }],
  ['the public address', { origin: 'https://tickets.example' }],
  ['a proxy’s address', { origin: 'https://cdn.example', 'x-forwarded-host': 'cdn.example' }],
  ['a listed origin, however it was typed', { origin: 'https://app.example' }],
  ['another listed origin', { origin: 'http://localhost:5173' }],
])('%s may call', async (_, headers) => {
  expect([await overHttp(headers), await overSocket(headers)]).toEqual([200, 'open']);
});

test.each(['https://other.example', 'http://app.example', 'http://localhost:5174', 'null'])(
  'a page on %s may not',
  async (origin) => {
    expect(await overHttp({ origin })).toBe(403);
    expect(await overSocket({ origin })).toContain('403');
  },
);

test('a preflight lets a listed origin send a token, and tells another which setting it needs', async () => {
  const preflight = (origin: string) =>
    fetch(`${usher.url}/graphql`, {
      method: 'OPTIONS',
      headers: { origin, 'access-control-request-headers': 'authorization' },
    });

  const { headers } = await preflight('https://app.example');
  expect(headers.get('access-control-allow-origin')).toBe('https://app.example');
  expect(headers.get('access-control-allow-headers')).toBe('authorization');
  expect(headers.has('access-control-allow-credentials')).toBe(false);

  const refused = await preflight('https://other.example');
  expect(refused.headers.has('access-control-allow-origin')).toBe(false);
  expect(await refused.text()).toContain('USHER_ALLOWED_ORIGINS');
});

test.each(['*', 'https://*.example', 'app.example', 'https://app.example/shop', 'https://a:b'])(
  'the setting %s is refused with an example',
  (USHER_ALLOWED_ORIGINS) => {
    expect(() => readSettings({ USHER_ALLOWED_ORIGINS })).toThrow(
      'USHER_ALLOWED_ORIGINS must look like https://www.example.com',
    );
  },
);
