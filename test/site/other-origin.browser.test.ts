import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { startTestUsher } from '../support/usher.ts';

const app = createServer((_, response) => response.end('An app elsewhere')).listen(0, '127.0.0.1');
await once(app, 'listening');
const { port } = app.address() as AddressInfo;

// One app under two names, which to a browser are two origins.
const [listed, unlisted] = [`http://127.0.0.1:${port}`, `http://localhost:${port}`];
const usher = await startTestUsher({ env: { USHER_ALLOWED_ORIGINS: listed } });
const browser = await launchBrowser();
afterAll(() => Promise.all([browser.close(), usher.stop(), app.close()]));

async function callFrom(origin: string) {
  const page = await browser.newPage();
  await page.goto(origin);
  const { token } = await usher.guest();
  return page.evaluate(
    async ({ url, token }) => {
      const http = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
        body: '{"query":"{ myHolds { nodes { id } } }"}',
      }).then(
        (response) => response.json(),
        () => 'refused',
      );
      const socket = await new Promise((resolve) => {
        const socket = new WebSocket(url, 'graphql-transport-ws');
        socket.onopen = () => socket.send('{"type":"connection_init"}');
        socket.onmessage = ({ data }) => resolve(JSON.parse(data).type);
        socket.onerror = () => resolve('refused');
      });
      return { http, socket };
    },
    { url: `${usher.url}/graphql`, token },
  );
}

test('a page on a listed origin calls over HTTP and the socket', async () => {
  expect(await callFrom(listed)).toEqual({
    http: { data: { myHolds: { nodes: [] } } },
    socket: 'connection_ack',
  });
});

test('the same page on another origin can do neither', async () => {
  expect(await callFrom(unlisted)).toEqual({ http: 'refused', socket: 'refused' });
});
